import type { Edit } from '../edits.ts';
import type { InflectionClasses } from '../inflection-classes.ts';
import { inflector } from '../inflection.ts';
import type { LanguageDefinition, Substitution } from '../language.ts';
import { lexiconStemmer } from '../lexemes.ts';
import { isCapitalised } from '../letters.ts';
import { neighboursOf, type Neighbours } from '../neighbours.ts';
import { buildParadigm, type Gender, type Grammar, type Paradigm } from '../paradigm.ts';
import { substituteWord } from '../substitution.ts';
import { compoundsOf } from './lexemes.ts';

type Part = 'noun' | 'verb' | 'adjective';

/** What Dutch and Swedish each supply for a part of speech. */
export interface WordClass {
  readonly paradigm: (words: readonly string[], gender: Gender | undefined) => Paradigm | undefined;
  /** Gives nothing if the old words do not tell the form. */
  readonly substitute: (job: Substitution & Neighbours) => Edit[];
}

interface GermanicGrammar extends Readonly<Record<Part, WordClass>> {
  readonly classes: InflectionClasses;
  /** The parts of speech that a term in lower case may have, the likeliest first. */
  readonly partsOfSpeech: (words: readonly string[]) => Part[];
  /** What may be an ending, without accents. */
  readonly ending: RegExp;
  readonly affix: RegExp;
}

/** Without a stated part of speech, a term is offered as the likeliest, and recognised as any that it may have. */
function inflectWords(
  grammar: GermanicGrammar,
  words: string[],
  { partOfSpeech, gender }: Grammar,
): Paradigm | undefined {
  if (/[.!?:]$/.test(words.at(-1)!)) return undefined;
  const term = words.join(' ');
  if (partOfSpeech === 'name')
    return buildParadigm(term, {
      origin: 'invariant',
      partOfSpeech,
      rare: isCapitalised(term) ? [`${term}s`] : [],
    });
  const isOpen = !partOfSpeech || partOfSpeech === 'other' || partOfSpeech === 'adverb';
  const parts: Part[] = isOpen
    ? gender
      ? ['noun']
      : grammar.partsOfSpeech(term.toLowerCase().split(' '))
    : [partOfSpeech];
  const paradigms = parts.flatMap((part) => grammar[part].paradigm(words, gender) ?? []);
  const rare = paradigms.flatMap(({ recognised }) => recognised);
  return paradigms[0] && buildParadigm(term, { ...paradigms[0], rare });
}

export function germanic(grammar: GermanicGrammar): LanguageDefinition {
  const { classes } = grammar;
  const inflect = inflector({
    inflectWords: (words, stated) => inflectWords(grammar, words, stated),
  });
  const { stem, changesStem, otherForms } = lexiconStemmer(classes, grammar.ending);
  const isPlainNoun = (word: string): boolean =>
    word.length <= 8 &&
    classes.listed(word).length > 0 &&
    classes.listed(word).every(({ kind }) => kind.startsWith('noun'));
  return {
    inflect,
    stemmer: {
      stem,
      otherForms,
      // Only a short listed noun has no forms that its lexemes lack.
      changesStem: (words, partOfSpeech) =>
        !words.every((word) => isPlainNoun(word.toLowerCase())) || changesStem(words, partOfSpeech),
    },
    mayBe: (word, partOfSpeech) =>
      grammar.partsOfSpeech([word.toLowerCase()]).some((part) => part === partOfSpeech),
    compounds: compoundsOf(classes, grammar.affix),
    substitute(substitution) {
      const { text, place, term } = substitution;
      const job = { ...substitution, ...neighboursOf(text, place) };
      const part = (['noun', 'verb', 'adjective'] as const).find(
        (each) => each === term.partOfSpeech,
      );
      const edits = part && job.within.length > 0 ? grammar[part].substitute(job) : [];
      return edits.length > 0
        ? edits.map((edit) => edit.toSorted((a, b) => a.start - b.start))
        : substituteWord(substitution, inflect, [term.forms[0]!]);
    },
    repairsAgreement: true,
  };
}
