/*
 * The words in which the old source differs from the new are traced to the old translation. Those
 * are dropped, and the decoder fills the gaps. A human translation is mostly better than the model's,
 * so wherever the change is plain, such as a name or a code, the model is not asked at all.
 */
import { overlaps, type Segment, type Span } from '../../text/segment.ts';
import { spanOf, splice, type Replacement } from '../../text/splice.ts';
import { tokenise } from '../../text/words.ts';
import type { Example } from '../memories/adapt.ts';
import { align } from './alignment.ts';
import type { Assistant, Original, Rewrite } from './bitext.ts';
import { textAt } from './edits.ts';
import { changesBetween, refill, wholeWords } from './refill.ts';
import { repairTerms } from './term-repair.ts';

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The change itself, if the translation has the old words just as the source has them. */
function copiedChange(change: Replacement, match: Example): Replacement | undefined {
  const old = textAt(match.source.text, change).trim();
  const isName = (text: string): boolean =>
    /^(?:[\p{Lu}\d][\p{Lu}\d_./-]*|\S*[\d_]\S*)$/u.test(text);
  if (!isName(old) || !isName(change.text.trim())) return undefined;
  const pattern = new RegExp(`(?<![\\p{L}\\d])${RegExp.escape(old)}(?![\\p{L}\\d])`, 'gu');
  const [place, another] = [...match.target.text.matchAll(pattern)].map(spanOf);
  return place && !another ? { ...place, text: change.text.trim() } : undefined;
}

/** The old words of a change. New words are traced by the word that follows them, or else the last. */
function stretchOf(source: string, change: Span): Span[] {
  const words = tokenise(source).filter(({ text }) => lettersOf(text) !== '');
  const own = words.filter((word) => overlaps(word, change));
  return own.length > 0
    ? own
    : [words.find(({ start }) => start >= change.end) ?? words.at(-1) ?? change];
}

async function refilled(
  assistant: Assistant,
  original: Original,
  match: Example,
  changes: readonly Replacement[],
): Promise<Rewrite> {
  const { source, target } = match;
  const stretches = wholeWords(
    source.text,
    changes.flatMap((change) => stretchOf(source.text, change)),
  );
  const stale = await align(assistant, source.text, target.text, stretches);
  const kept = tokenise(target.text).filter(
    (token) => !stale.some((span) => overlaps(span, token)),
  );
  return refill(assistant, { ...original, terms: [], target }, kept);
}

/** Keeps what still holds of a memory match, and translates only what changed in the source. */
export async function repairMatch(
  assistant: Assistant,
  original: Original,
  match: Example,
): Promise<Rewrite> {
  const changes = changesBetween(match.source.text, original.source.text).filter(
    (change) => lettersOf(change.text) !== lettersOf(textAt(match.source.text, change)),
  );
  const isNumber = (change: Replacement): boolean =>
    !/\p{L}/u.test(change.text + textAt(match.source.text, change)) &&
    change.text.trim() !== '' &&
    match.target.text.includes(change.text.trim());
  const copies = changes.map((change) => copiedChange(change, match));
  const open = changes.filter((change, at) => !copies[at] && !isNumber(change));
  const apart = copies.filter(
    (copy, at): copy is Replacement =>
      !!copy && !copies.slice(0, at).some((other) => other && overlaps(other, copy)),
  );
  const target: Segment = splice(match.target, apart);
  const draft =
    open.length > 0
      ? await refilled(assistant, original, { ...match, target }, open)
      : { target, doubts: [] };
  const repaired = await repairTerms(assistant, { ...original, target: draft.target });
  return { target: repaired.target, doubts: [...draft.doubts, ...repaired.doubts] };
}
