import { diffArrays } from 'diff';
import { tokenise } from './words.ts';

export interface Change {
  readonly kind: 'same' | 'removed' | 'added';
  readonly text: string;
}

/** Past this many changed words, two texts are shown as wholly different. */
const MAX_CHANGES = 400;

/** Tokens and the spaces between them, which together give back the text. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let done = 0;
  for (const { start, end, text: token } of tokenise(text)) {
    pieces.push(text.slice(done, start), token);
    done = end;
  }
  return [...pieces, text.slice(done)].filter(Boolean);
}

/**
 * How `before` became `after`, word by word. The `same` and `removed` parts spell `before`; the
 * `same` and `added` parts spell `after`. Changes that only a space divides are shown as one.
 */
export function wordDifference(before: string, after: string): Change[] {
  const parts = diffArrays(piecesOf(before), piecesOf(after), { maxEditLength: MAX_CHANGES }) ?? [
    { value: [before], removed: true, added: false },
    { value: [after], removed: false, added: true },
  ];
  const changes: Change[] = [];
  let [removed, added] = ['', ''];
  const flush = (): void => {
    if (removed) changes.push({ kind: 'removed', text: removed });
    if (added) changes.push({ kind: 'added', text: added });
    [removed, added] = ['', ''];
  };
  for (const [index, part] of parts.entries()) {
    const text = part.value.join('');
    const isBridge = text === ' ' && index > 0 && index < parts.length - 1;
    if (part.removed || part.added || isBridge) {
      if (!part.added) removed += text;
      if (!part.removed) added += text;
    } else {
      flush();
      changes.push({ kind: 'same', text });
    }
  }
  flush();
  return changes;
}
