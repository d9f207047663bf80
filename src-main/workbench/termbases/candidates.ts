import type { Database } from '../../store/database.ts';
import { isRejected } from '../../store/termbase/rejections.ts';
import { storedSource } from '../../store/termbase/source.ts';
import { extractCandidates } from '../../terms/candidates.ts';
import type { Concept, PartOfSpeech } from '../../terms/concept.ts';
import { termsIn } from '../../terms/entry.ts';
import { extractTerms } from '../../terms/extract.ts';
import { foldTerm } from '../../terms/folding.ts';
import { searchKeys, type TermSource } from '../../terms/source.ts';
import type { LanguagePair } from '../../text/language.ts';
import { withoutBlanks } from './merge.ts';
import type { TextPair } from './texts.ts';

export interface Candidate extends TextPair {
  readonly frequency: number;
  readonly partOfSpeech?: PartOfSpeech | undefined;
  readonly example: TextPair;
}

export const DEFAULT_CANDIDATES = 200;

/** Term pairs if most of the text is translated; otherwise source terms, with empty targets. */
export function findCandidates(
  texts: readonly TextPair[],
  pair: LanguagePair,
  limit: number,
): Candidate[] {
  const translated = texts.filter(({ target }) => target.trim() !== '');
  const isBilingual = translated.length > Math.min(200, texts.length / 2);
  const pairs = isBilingual ? extractTerms(translated, pair, { limit }) : [];
  if (pairs.length > 0) return pairs;
  return extractCandidates(
    texts.map(({ source }) => source),
    pair.from,
    { limit },
  ).map(({ text, frequency, example }) => ({
    source: text,
    target: '',
    frequency,
    example: { source: example, target: '' },
  }));
}

function isKnown(known: TermSource, text: string, pair: LanguagePair): boolean {
  return known
    .candidates(searchKeys(text, pair.from), pair)
    .some((concept) =>
      termsIn(concept, pair.from).some((term) => foldTerm(term.text) === foldTerm(text)),
    );
}

/** The best candidates that the termbase neither holds nor has rejected. */
export function newCandidates(
  db: Database,
  texts: readonly TextPair[],
  pair: LanguagePair,
): Candidate[] {
  const known = storedSource(db, { name: '', enforced: true });
  return findCandidates(texts, pair, 10 * DEFAULT_CANDIDATES)
    .values()
    .filter(({ source }) => !isRejected(db, pair.from, source) && !isKnown(known, source, pair))
    .take(DEFAULT_CANDIDATES)
    .toArray();
}

/** Candidates as concepts for a file, each with its example as context. */
export function candidatesAsConcepts(
  candidates: readonly Candidate[],
  { from, to }: LanguagePair,
): Concept[] {
  return candidates.map(({ source, target, partOfSpeech, frequency, example }, index) => ({
    id: `candidate-${index + 1}`,
    terms: [
      { language: from, text: source, context: example.source },
      { language: to, text: target, context: example.target },
    ]
      .filter(({ text }) => text !== '')
      .map((term) => withoutBlanks({ ...term, status: 'admitted' as const, partOfSpeech })),
    extra: [{ name: 'frequency', value: String(frequency) }],
  }));
}
