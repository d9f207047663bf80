import type { Analysis, LanguageDefinition, PlacedWord, Word } from '../language.ts';
import { isAllCapitals, isCapitalised } from '../letters.ts';
import { isCommon, partsOfSpeech, singularOf } from './word.ts';

const STOP_WORDS = new Set(
  `a about above according after again against all also am an and another any are as at be because been before being
  below between both but by can cannot concerned could did do does down during each either else etc even ever every
  few first following for from further had has have having he her here hereby him his how however i if in including into is it its
  itself just last least less like many may me might more most much must my neither new next no nor not now of off on once one only
  onto or other others our out over own per please same second several shall she should since so some such than that the their
  them then there thereof therefore these they third this those three through thus to too two four five six under unless until up upon us using various
  very via was we well were what when where whereas whether which while who whom whose why will with within without would yes yet you your certain
  necessary appropriate relevant particular possible different similar`.split(/\s+/),
);

function classify(word: string): Omit<Analysis, 'key'> {
  const last = word.slice(word.lastIndexOf('-') + 1);
  const lower = last.toLowerCase();
  const lemma = word.slice(0, -last.length) + singularOf(last);
  if (/^(.|[a-z]{2})$/.test(word) || STOP_WORDS.has(word.toLowerCase()))
    return { kind: 'stop', lemma };
  const parts = partsOfSpeech(singularOf(lower));
  if (lower.endsWith('ed') && parts[0] !== 'n') return { kind: 'modifier', lemma };
  if (lower.endsWith('ing') && !parts.includes('n')) return { kind: 'modifier', lemma };
  if (parts === '')
    return {
      kind: lower.endsWith('ly') || partsOfSpeech(lower.slice(0, -1)) ? 'other' : 'noun',
      lemma,
    };
  if (parts[0] === 'a' || parts.startsWith('ra')) return { kind: 'modifier', lemma };
  if (parts.includes('n') && parts[0] !== 'r') return { kind: 'noun', lemma };
  return { kind: last === word ? 'other' : 'modifier', lemma };
}

/** A word that can be a verb is one after "to", a modal or a pronoun, or if it opens a clause with an object. */
function isVerbAt(words: readonly Word[], index: number): boolean {
  const [word, next] = [words[index]!, words[index + 1]];
  const parts = partsOfSpeech(word.lemma);
  if (!parts.includes('v')) return false;
  const before = word.gap === undefined ? '' : words[index - 1]!.key;
  const hasObject = next?.gap !== undefined && /^(the|a|an|your|that|this|all)$/.test(next.key);
  const isLikely = parts[0] === 'v';
  return (
    /^(shall|must|may|can|will|should|not|you|we|they|it|please|which)$/.test(before) ||
    (hasObject && (isLikely || /^(|to|and|or|then)$/.test(before))) ||
    (isLikely && /^(|to)$/.test(before))
  );
}

/** A capitalised word may be a name or a loanword, unless it is a verb. */
function needsTranslating({ text: word, kind, start }: PlacedWord): boolean {
  const lower = word.toLowerCase();
  const parts = partsOfSpeech(lower);
  if (isAllCapitals(word)) return word.length > 2 && isCommon(lower);
  if (isCapitalised(word))
    return parts[0] === 'v' || (start === 0 && lower.endsWith('ing') && parts !== '');
  return (kind === 'stop' && word.length > 2) || word === 'if' || (word.length > 3 && parts !== '');
}

/** How the lexicon writes the parts of speech. */
const LETTERS: Record<string, string> = { noun: 'n', verb: 'v', adjective: 'a', adverb: 'r' };

/** Nouns that only name an action or a quality are seldom technical. */
const ABSTRACT = /(ion|ment|ness|ity|[ae]nc[ey]|ing)$/;

export const analysis: LanguageDefinition = {
  analyse(word) {
    const found = classify(word);
    return { ...found, key: found.lemma.toLowerCase() };
  },
  mayBe: (word, partOfSpeech) => partsOfSpeech(word).includes(LETTERS[partOfSpeech] ?? '?'),
  mayBeName: (lemma) => partsOfSpeech(lemma) === '',
  isVerbAt,
  needsTranslating,
  rankSpelling: (text, share) => share * (text === text.toLowerCase() ? 4 : 1),
  citeNoun: ({ text, lemma }, isName) => (isName ? text : lemma),
  isEverydayModifier: (word) => isCommon(word) || word.endsWith('ed'),
  nounTermhood: (lemma) => (isCommon(lemma) ? 0.2 : ABSTRACT.test(lemma) ? 0.35 : 0.7),
};
