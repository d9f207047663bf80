import { overlaps, type Span } from '../../text/segment.ts';
import { tokenise } from '../../text/words.ts';
import type { Example } from '../memories/adapt.ts';
import { align } from './alignment.ts';
import { modelOf, type Assistant, type Original, type Rewrite } from './bitext.ts';
import { textAt } from './edits.ts';
import { changesBetween, givenOf, wholeWords } from './refill.ts';
import { repairTerms } from './term-repair.ts';

/** Keeps what still holds of a memory match, and translates only what changed in the source. */
export async function repairMatch(
  assistant: Assistant,
  original: Original,
  match: Example,
): Promise<Rewrite> {
  const { source, terms } = original;
  const { text } = match.target;
  const changes = changesBetween(match.source.text, source.text);
  const stretches = wholeWords(
    match.source.text,
    changes.map(({ start, end }) =>
      textAt(match.source.text, { start, end }).trim() ? { start, end } : { start, end: end + 2 },
    ),
  );
  const stale = await align(assistant, match.source.text, text, stretches);
  const holds = (token: Span): boolean => !stale.some((span) => overlaps(span, token));
  const kept = wholeWords(text, tokenise(text).filter(holds));
  const fresh = await modelOf(assistant)({ source, terms, ...givenOf(text, kept) });
  const { target, doubts } = await repairTerms(assistant, { ...original, target: fresh.target });
  return { target, doubts: [...fresh.doubts, ...doubts] };
}
