import { wordDifference } from '../text/difference.ts';
import type { Segment, Span } from '../text/segment.ts';
import type { Finding } from './finding.ts';

/** The message names this many differences. */
const MOST_NAMED = 3;

const quoted = (text: string): string => `“${text.trim()}”`;

/**
 * The warning on a fuzzy match that nobody has edited. It names the words in which the segment's
 * source differs from `matchSource`, which the translation was made for, and marks them in the source.
 */
export function checkFuzzyMatch(source: Segment, matchSource: string): Finding {
  const changes = matchSource === '' ? [] : wordDifference(matchSource, source.text);
  const differences: string[] = [];
  let added: Span | undefined;
  let end = 0;
  for (const [index, { kind, text }] of changes.entries()) {
    if (kind !== 'removed') end += text.length;
    if (kind === 'same' || text.trim() === '') continue;
    const previous = changes[index - 1];
    if (kind === 'added') {
      added ??= {
        start: end - text.trimStart().length,
        end: end - text.length + text.trimEnd().length,
      };
      const isChanged = previous?.kind === 'removed' && previous.text.trim() !== '';
      differences.push(
        isChanged
          ? `${differences.pop()!.replace(/gone$/, 'now')} ${quoted(text)}`
          : `${quoted(text)} is new`,
      );
    } else differences.push(`${quoted(text)} is gone`);
  }
  const named = differences.slice(0, MOST_NAMED).join(', ');
  const more = differences.length > MOST_NAMED ? ', and more' : '';
  return {
    kind: 'fuzzy-match',
    severity: 'warning',
    key: `fuzzy-match:${matchSource.slice(0, 1000)}`,
    message: named
      ? `Translated for another source: ${named}${more}`
      : 'A fuzzy match that nobody has edited',
    ...(added && { source: added }),
  };
}
