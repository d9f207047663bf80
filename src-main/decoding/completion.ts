/** Going on from what was typed: through the begun word, and for no more words than were asked. */
import { type Draft, isInsideForm, type Task } from './draft.ts';
import { END_PIECE, UNKNOWN_PIECE, type Vocabulary } from './model.ts';

/** Parts a prefix from the word that it has only begun, if the model can spell that word. */
export function splitStem(prefix: string, vocabulary: Vocabulary): { head: string; stem: string } {
  const [, head, word] = /^(.*\S |)(\p{L}+)$/su.exec(prefix) ?? [];
  const isSpellable = word !== undefined && [...word].every(vocabulary.canSpell);
  return isSpellable ? { head: head!, stem: ` ${word}` } : { head: prefix, stem: '' };
}

/** What the draft has written after the prefix, or null while it is still inside it. */
function afterPrefix({ constraints }: Task, { text, placed: [first] }: Draft): string | null {
  if (constraints[0]?.kind !== 'prefix') return text;
  return first ? text.slice(first.end) : null;
}

export function followsStem(task: Task, draft: Draft): boolean {
  const written = task.stem === '' ? null : afterPrefix(task, draft);
  if (written === null || written.startsWith(task.stem)) return true;
  return draft.piece !== END_PIECE && task.stem.startsWith(written);
}

/** Every piece that goes on with the stem, or null if the stem has been written. */
export function stemPieces(task: Task, draft: Draft): number[] | null {
  const rest = task.stem && task.stem.slice(afterPrefix(task, draft)!.length);
  if (rest === '') return null;
  const pieces: number[] = [];
  for (let piece = UNKNOWN_PIECE + 1; piece < task.vocabulary.size; piece++) {
    const text = task.vocabulary.textOf(piece);
    if (text.startsWith(rest) || rest.startsWith(text)) pieces.push(piece);
  }
  return pieces;
}

/** Ends a draft that has begun a word too many. A term is not cut in two. */
export function cutShort(task: Task, draft: Draft): Draft {
  const written = task.words === Infinity || isInsideForm(draft) ? null : afterPrefix(task, draft);
  if (written === null) return draft;
  const rest = written.slice(task.stem.length);
  const last = [...rest.matchAll(/\S+(?= )/g)][task.words - 1];
  if (!last) return draft;
  const cut = draft.text.length - rest.length + last.index + last[0].length;
  const placed = draft.placed.filter(({ start }) => start < cut);
  const text = draft.text.slice(0, Math.max(cut, placed.at(-1)?.end ?? 0));
  return { ...draft, text, placed, piece: END_PIECE };
}
