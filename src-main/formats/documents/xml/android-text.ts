// The text of an Android string, as aapt2 reads it after the XML parser.
import { unescaped, withBackslashes } from '../strings/escapes.ts';
import type { Piece } from '../units/unit.ts';

/** Resolves escapes and quotation marks. White space outside of these is one space, or none at an edge. */
export function decodeAndroid(pieces: readonly Piece[]): Piece[] {
  let isQuoted = false;
  return pieces.map((piece, index) => {
    if (typeof piece.content !== 'string') return piece;
    const content = piece.content.replace(
      /\\(u[\da-fA-F]{4}|[^])|"|[ \t\r\n]+/g,
      (found, escape: string | undefined, at: number, all: string) => {
        if (escape) return /^[rf]$/.test(escape) ? escape : unescaped(escape);
        if (found === '"') isQuoted = !isQuoted;
        else if (isQuoted) return found;
        const isLast = index === pieces.length - 1 && at + found.length === all.length;
        return found === '"' || index + at === 0 || isLast ? '' : ' ';
      },
    );
    return { ...piece, content };
  });
}

/** Escapes what aapt2 would drop, or would take for a reference. */
export function encodeAndroid(pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece, index) => {
    if (typeof piece.content !== 'string') return piece;
    let content = withBackslashes(piece.content)
      .replace(/["']/g, '\\$&')
      .replace(/(?<= ) /g, '\\u0020');
    if (index === 0) content = content.replace(/^[@?]/, '\\$&').replace(/^ /, '\\u0020');
    if (index === pieces.length - 1) content = content.replace(/ $/, '\\u0020');
    return { ...piece, content };
  });
}
