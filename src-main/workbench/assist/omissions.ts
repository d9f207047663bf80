/** Has the model read translations for omissions. */
import type { Omissions } from '../../checks/warnings.ts';
import { LIMITS } from '../../decoding/translate.ts';
import type { Translator } from '../../decoding/translator.ts';
import { plainSegment, type Segment } from '../../text/segment.ts';
import { countWords } from '../../text/words.ts';
import type { Controls } from '../projects/slices.ts';

interface Translated {
  readonly source: Segment;
  readonly target?: Segment | null | undefined;
}

/** Enough to fill the model's batches. */
const IN_FLIGHT = 16;

const LEAST_WORDS = 4;

/** Whether there is a translation that the model can take, of a source with words to lose. */
export function canRead({ source, target }: Translated): boolean {
  if (!target?.text.trim() || target.text === source.text) return false;
  const fits = Math.max(source.text.length, target.text.length) <= LIMITS.userTextCharacters;
  return fits && countWords(source.text) >= LEAST_WORDS;
}

/**
 * Finds the omissions of several segments at once. One that the model refuses is passed over, which
 * leaves it to the check of the text. Rejects once aborted.
 */
export async function readForOmissions<T extends Translated>(
  translate: Translator['translate'],
  segments: readonly T[],
  onDone: (segment: T, omissions: Omissions) => void,
  { signal, progress }: Controls = {},
): Promise<void> {
  const waiting = segments.values();
  let done = 0;
  async function work(): Promise<void> {
    for (const segment of waiting) {
      signal?.throwIfAborted();
      const source = plainSegment(segment.source.text);
      const forced = segment.target?.text ?? '';
      const read = await translate({ source, terms: [], forced }).catch(() => undefined);
      if (read) onDone(segment, read.warnings);
      progress?.(++done / segments.length);
    }
  }
  await Promise.all(Array.from({ length: IN_FLIGHT }, work));
}
