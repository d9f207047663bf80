import { baseLanguage } from '../text/language.ts';
import { readCitation } from './citation.ts';
import { inflectCzech } from './czech/phrase.ts';
import { inflectEnglish } from './english/phrase.ts';
import { inflectGerman } from './german/phrase.ts';
import { memo } from './memo.ts';
import { buildParadigm, surround, type Grammar, type Paradigm } from './paradigm.ts';

export type { Grammar, Paradigm, ParadigmOrigin, ParadigmTable } from './paradigm.ts';

/** Each takes the words of a term, and gives nothing if they do not inflect. */
const LANGUAGES = new Map<string, (words: string[], grammar: Grammar) => Paradigm | undefined>([
  ['cs', inflectCzech],
  ['de', inflectGerman],
  ['en', inflectEnglish],
]);

/** Anything longer is a title or a sentence, and stays as it is. */
const MOST_WORDS = 10;
const MOST_LETTERS = 200;

/** Few, so that the paradigms of a large import die young. `inflectTerm` remembers many more. */
const remember = memo<Paradigm>(100);

export function hasMorphology(language: string): boolean {
  return LANGUAGES.has(baseLanguage(language));
}

function derive(term: string, language: string, grammar: Grammar): Paradigm {
  const { partOfSpeech, gender } = grammar;
  const inflectWords = LANGUAGES.get(baseLanguage(language));
  if (!inflectWords) return buildParadigm(term, { origin: 'stored', partOfSpeech, gender });

  // A closing gloss stays outside the inflection: "Europäische Zentralbank (EZB)".
  const text = term.length <= MOST_LETTERS ? term.normalize().trim().replace(/\s+/g, ' ') : '';
  const gloss = / \([^()]*\)$/.exec(text)?.[0] ?? '';
  const words = text.slice(0, text.length - gloss.length).split(' ');
  const inflects = text && words.length <= MOST_WORDS && partOfSpeech !== 'adverb';
  const found = inflects ? inflectWords(words, grammar) : undefined;
  if (!found) return buildParadigm(term, { origin: 'invariant', partOfSpeech, gender });

  const paradigm = surround('', found, gloss);
  // Swiss spelling has no ß, though the lexicon does.
  const swiss = /^de-(CH|LI)/.test(language) && !term.includes('ß');
  if (text === term && !swiss) return paradigm;
  const forms = paradigm.forms.slice(1).map((form) => (swiss ? form.replaceAll('ß', 'ss') : form));
  return buildParadigm(term, { ...paradigm, forms, rare: paradigm.recognised });
}

/**
 * The forms of a term, which is taken as the dictionary form and never lemmatised. It never fails:
 * what cannot be inflected has the one form. Grammar that is written into it, as in "Ventil (n)", is
 * heeded and left out.
 */
export function inflect(written: string, language: string, grammar: Grammar = {}): Paradigm {
  const { text: term, ...cited } = readCitation(written, baseLanguage(language));
  const { partOfSpeech = cited.partOfSpeech, gender = cited.gender } = grammar;
  const derived = remember(`${language} ${partOfSpeech} ${gender} ${term}`, () =>
    derive(term, language, { partOfSpeech, gender }),
  );
  const forms = grammar.forms?.filter((form) => form.trim() !== '');
  if (!forms?.length) return derived;

  const particles = new Set(derived.split.map((form) => form.slice(form.indexOf(' '))));
  return buildParadigm(term, {
    origin: 'user',
    forms,
    split: forms.filter((form) => particles.has(form.slice(form.indexOf(' ')))),
    partOfSpeech: partOfSpeech ?? derived.partOfSpeech,
    gender: gender ?? derived.gender,
  });
}
