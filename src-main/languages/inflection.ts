import { memo } from './memo.ts';
import { buildParadigm, surround, type Citation, type Grammar, type Paradigm } from './paradigm.ts';

/** Gives the paradigm of a term in its dictionary form. It never fails: every term has one form. */
export type Inflect = (term: string, grammar?: Grammar) => Paradigm;

/** The parts of inflection that differ between languages. */
interface InflectionRules {
  /** Takes the words of a term, and gives nothing if they do not inflect. */
  readonly inflectWords?: (words: string[], grammar: Grammar) => Paradigm | undefined;
  readonly readCitation?: (term: string) => Citation;
  /** Gives a form in the regional spelling that its term has. */
  readonly respell?: (form: string, term: string) => string;
}

/** Anything longer is a title or a sentence, and stays as it is. */
const MOST_WORDS = 10;
const MOST_LETTERS = 200;

function derive(
  term: string,
  grammar: Grammar,
  { inflectWords, respell }: InflectionRules,
): Paradigm {
  const { partOfSpeech, gender } = grammar;
  if (!inflectWords) return buildParadigm(term, { origin: 'stored', partOfSpeech, gender });

  // A closing gloss stays outside the inflection: "Europäische Zentralbank (EZB)".
  const text = term.length <= MOST_LETTERS ? term.normalize().trim().replace(/\s+/g, ' ') : '';
  const gloss = / \([^()]*\)$/.exec(text)?.[0] ?? '';
  const words = text.slice(0, text.length - gloss.length).split(' ');
  const inflects = text && words.length <= MOST_WORDS && partOfSpeech !== 'adverb';
  const found = inflects ? inflectWords(words, grammar) : undefined;
  if (!found) return buildParadigm(term, { origin: 'invariant', partOfSpeech, gender });

  const paradigm = surround('', found, gloss);
  if (text === term && !respell) return paradigm;
  const forms = paradigm.forms.slice(1).map((form) => respell?.(form, term) ?? form);
  return buildParadigm(term, { ...paradigm, forms, rare: paradigm.recognised });
}

/** Completes a language's rules with what all languages share: glosses, the user's own forms and a cache. */
export function inflector(rules: InflectionRules): Inflect {
  // The cache is small, so that a large import's paradigms are soon freed. `inflectTerm` keeps many more.
  const remember = memo<Paradigm>(100);
  return (written, grammar = {}) => {
    const cited: Citation = rules.readCitation?.(written) ?? { text: written };
    const term = cited.text;
    const { partOfSpeech = cited.partOfSpeech, gender = cited.gender } = grammar;
    const derived = remember(`${partOfSpeech} ${gender} ${term}`, () =>
      derive(term, { partOfSpeech, gender }, rules),
    );
    const forms = grammar.forms?.filter((form) => form.trim() !== '');
    if (!forms?.length) return derived;

    const particles = new Set(derived.split.map((form) => form.slice(form.indexOf(' '))));
    return buildParadigm(term, {
      origin: 'user',
      forms,
      // A list that only adds to the derived forms takes none of the rare ones away.
      rare: derived.forms.every((form) => forms.includes(form)) ? derived.recognised : [],
      split: forms.filter((form) => particles.has(form.slice(form.indexOf(' ')))),
      partOfSpeech: partOfSpeech ?? derived.partOfSpeech,
      gender: gender ?? derived.gender,
    });
  };
}
