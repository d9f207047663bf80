/** Ways to drop a part of a human translation. They know nothing of how omissions are found. */
import { hash } from 'node:crypto';

export interface Row {
  readonly src: string;
  readonly ref: string;
}

/** A dropped part has at least so many words, and so does what remains. */
const LEAST_WORDS = 3;

const COMMA = /(?<=[,;]) |(?<=[，；])/;
const CONJUNCTION =
  / (?=(?:und|oder|aber|sowie|and|or|but|a|nebo|ale|et|ou|mais|y|o|pero|и|или|но) )/;

const size = (text: string): number => text.match(/\p{sc=Han}{1,2}|[\p{L}\p{N}]+/gu)?.length ?? 0;

/** Joins what remains, with a capital at its start and the reference's own last mark. */
function mended(parts: readonly string[], { src, ref }: Row): Row | undefined {
  const text = parts.join(' ').replace(/[,;，；.!?:。]+$/, '') + (/[.!?:。]$/.exec(ref)?.[0] ?? '');
  return size(text) < LEAST_WORDS
    ? undefined
    : { src, ref: text[0]!.toUpperCase() + text.slice(1) };
}

const dropClause =
  (choose: (count: number) => number) =>
  (row: Row): Row | undefined => {
    const parts = row.ref.split(COMMA);
    const at = choose(parts.length);
    return size(parts[at] ?? '') < LEAST_WORDS ? undefined : mended(parts.toSpliced(at, 1), row);
  };

/** Drops a conjunction with all that follows it up to the next comma. */
function dropConjunct(row: Row): Row | undefined {
  const [before, ...rest] = row.ref.split(CONJUNCTION);
  const [dropped = '', ...after] = rest.join(' ').split(COMMA);
  if (size(dropped) <= LEAST_WORDS) return undefined;
  const head = before!.replace(/,$/, '') + (after.length > 0 ? ',' : '');
  return mended([head, ...after], row);
}

/** Makes one segment of this row and the next two, and drops one of them. */
function dropSentence(row: Row, next: readonly Row[]): Row | undefined {
  const lot = parseInt(hash('sha1', row.src).slice(0, 4), 16);
  const rows = [row, ...next.slice(0, 1 + (lot % 2))];
  if (rows.length < 2 || !rows.every(({ ref }) => /[.!?。]$/.test(ref) && size(ref) >= LEAST_WORDS))
    return undefined;
  const kept = rows.toSpliced((lot >> 1) % rows.length, 1);
  return { src: rows.map(({ src }) => src).join(' '), ref: kept.map(({ ref }) => ref).join(' ') };
}

/** Each gives nothing if the reference has no such part. */
export const PLANTS: Record<string, (row: Row, next: readonly Row[]) => Row | undefined> = {
  'First clause': dropClause(() => 0),
  'Middle clause': dropClause((count) => (count > 2 ? count >> 1 : -1)),
  'Last clause': dropClause((count) => count - 1),
  Conjunct: dropConjunct,
  Sentence: dropSentence,
};
