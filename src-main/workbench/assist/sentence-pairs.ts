import { sentenceSplitter } from '../../languages/sentences.ts';
import type { LanguagePair } from '../../text/language.ts';
import { plainSegment, shifted } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import type { Bitext } from './bitext.ts';

/** The model reads a shorter source well as a whole. */
const LONGEST_WHOLE = 300;

/**
 * A long bitext sentence by sentence, each with the offset of its target. There are none for a short
 * one, or if the two sides have different numbers of sentences.
 */
export function sentencePairs(
  { source, target, terms }: Bitext,
  { from, to }: LanguagePair,
): { bitext: Bitext; offset: number }[] {
  if (source.text.length <= LONGEST_WHOLE) return [];
  const [sources, targets] = [
    sentenceSplitter(from)(source.text),
    sentenceSplitter(to)(target.text),
  ];
  if (sources.length !== targets.length || sources.length === 1) return [];
  return sources.map((span, at) => ({
    offset: targets[at]!.start,
    bitext: {
      source: plainSegment(textAt(source.text, span)),
      target: plainSegment(textAt(target.text, targets[at]!)),
      terms: terms
        .filter(({ start, end }) => span.start <= start && end <= span.end)
        .map((term) => ({
          ...term,
          ...shifted(term, -span.start),
          particle: term.particle && shifted(term.particle, -span.start),
        })),
    },
  }));
}
