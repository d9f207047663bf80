// A sentence that runs over lines and cues is one unit. Its translation is divided and wrapped again.
import { InputError } from '../../../platform/errors.ts';
import type { Span } from '../../../text/segment.ts';
import { layOut, widthOf, type CueSize } from '../../../text/subtitles.ts';
import { lineEndOf, type Encoding } from '../../encoding.ts';
import { encodeOrUtf8, type Line } from '../plain/text-file.ts';
import { piecesOf, type Token } from '../tokens.ts';
import { renderPieces, type Part, type Piece, type TextUnit } from '../units/unit.ts';

export interface Cue {
  /** The times as the file writes them. */
  readonly from: string;
  readonly to: string;
  readonly body: Line[];
}

export interface SubtitleSyntax {
  cuesOf(text: string, name: string): Cue[];
  tokensOf(line: string): Token[];
  escape(text: string): string;
}

interface ReadCue extends Cue, Span {
  readonly lines: readonly Token[][];
  readonly text: string;
}

const MAX_CUES = 6;
const MAX_PAUSE_SECONDS = 1.5;
const UNSPACED = /^[\p{sc=Han}\u3000-\u30ff，]{2}/u;
const ENDED = /[.!?…。！？؟।♪♫\])]["'”’»«“」\s]*$/;
/** A dash or a name before a speaker's words, a sound in brackets, or a line of a song. */
const TURN = /^\s*(?:[-–—[♪♫]|>>|\p{Lu}[\p{Lu} ]{1,30}:)/u;

function secondsOf(time: string): number {
  const [, clock = time, fraction = '0'] = /^(\d+:\d+:\d+|.*(?=[,.]))[,.:](\d+)$/.exec(time) ?? [];
  return (
    clock.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) + Number(`.${fraction}`)
  );
}

const textOf = (tokens: readonly Token[]): string =>
  tokens.filter((token) => typeof token === 'string').join('');
const beginsTurn = (line: readonly Token[]): boolean =>
  TURN.test(textOf(line)) ||
  line.some((x) => typeof x !== 'string' && x.name === 'v' && x.kind === 'open');

/** In a file without punctuation, only a small letter shows that a sentence goes on. */
function continues(last: ReadCue, next: ReadCue, isPunctuated: boolean): boolean {
  const pause = secondsOf(next.from) - secondsOf(last.to);
  const isPlaced = next.lines.flat().some((x) => typeof x !== 'string' && x.kind === 'empty');
  if (ENDED.test(last.text) || pause > MAX_PAUSE_SECONDS || pause < -0.1 || isPlaced) return false;
  if ([...last.lines.slice(1), ...next.lines].some(beginsTurn)) return false;
  if (!/\p{L}/u.test(last.text) || !next.text) return false;
  // Captions that roll up repeat the line before.
  if (next.text.startsWith(textOf(last.lines.at(-1)!).trim())) return false;
  const isCaption = !/\p{Ll}/u.test(last.text) && /\p{Ll}/u.test(next.text);
  return /^\p{Ll}/u.test(next.text) || /[,，]$/.test(last.text) || (isPunctuated && !isCaption);
}

/** The lines as running text. Formatting that ends with one line and begins the next is one pair. */
function joined(lines: readonly Token[][]): Token[] {
  const tokens: Token[] = [];
  const openings = new Map<string, string>();
  for (const [index, own] of lines.entries()) {
    const line = [...own];
    if (index > 0) {
      const isTurn = beginsTurn(line);
      for (let [a, b] = [tokens.at(-1), line[0]]; ; [a, b] = [tokens.at(-1), line[0]]) {
        if (typeof a !== 'object' || typeof b !== 'object' || isTurn) break;
        if (a.kind !== 'close' || openings.get(a.name) !== b.markup) break;
        tokens.pop();
        line.shift();
      }
      const isUnspaced = UNSPACED.test(textOf(lines[index - 1]!).slice(-1) + textOf(line)[0]);
      tokens.push(isTurn ? '\n' : isUnspaced ? '' : ' ');
    }
    for (const token of line) {
      if (typeof token === 'object' && token.kind === 'open')
        openings.set(token.name, token.markup);
      tokens.push(token);
    }
  }
  return tokens;
}

const lengthOf = ({ content }: Piece): number => (typeof content === 'string' ? content.length : 0);

/** The pieces of each line. A code between two lines goes with the second if it touches it. */
function piecesByLine(pieces: readonly Piece[], lines: readonly Span[]): Piece[][] {
  return lines.map(({ start, end }, index) => {
    const [from, to] = [index > 0 ? start : 0, lines[index + 1]?.start ?? Infinity];
    let at = 0;
    return pieces.flatMap((piece): Piece[] => {
      const offset = at;
      at += lengthOf(piece);
      if (!lengthOf(piece)) return from <= offset && offset < to ? [piece] : [];
      const text = piece.content as string;
      const content = text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
      return content ? [{ ...piece, content }] : [];
    });
  });
}

function unitOf(text: string, cues: readonly ReadCue[], syntax: SubtitleSyntax): TextUnit {
  const [first, last] = [cues[0]!, cues.at(-1)!];
  const sizes = cues.map((cue): CueSize => ({
    seconds: Math.max(0, Math.round(1000 * (secondsOf(cue.to) - secondsOf(cue.from))) / 1000) || 0,
    length: widthOf(cue.text),
    longestLine: cue.lines.reduce((most, line) => Math.max(most, widthOf(textOf(line))), 0),
  }));
  const tokens = joined(cues.flatMap(({ lines }) => lines));
  return {
    start: first.start,
    end: last.end,
    pieces: piecesOf(tokens.map((x) => (typeof x === 'string' ? x : { ...x, markup: [x.markup] }))),
    role: `subtitle ${first.from} → ${last.to}`,
    cues: sizes,
    isOneSegment: true,
    // A translation may group the cues in another way, so it is the cues that are read back.
    reading: () => '',
    render(pieces, { expand }) {
      const plain = pieces.map(({ content }) => (typeof content === 'string' ? content : ''));
      const layout = layOut(plain.join('').replaceAll('\r', '\n'), sizes);
      const lines = piecesByLine(pieces, layout.flat());
      const bodies = layout.map(({ length }, index) => {
        const { start, end } = cues[index]!;
        const own = lines.splice(0, length);
        const broken = own.flatMap((line, at) => {
          const [before = [], after = []] = [own[at - 1]?.at(-1)?.within, line[0]?.within];
          const within = before.filter((pair, depth) => pair === after[depth]);
          return at > 0 ? [{ content: '\n', within }, ...line] : line;
        });
        const body = renderPieces(broken, expand, (x) => syntax.escape(x.replaceAll('\0', '')));
        const lineEnd = lineEndOf(text.slice(start, end + 2).replace(/^[^\r\n]*$/, '') || text);
        return body.replaceAll('\n', lineEnd) + text.slice(end, cues[index + 1]?.start ?? end);
      });
      return bodies.join('');
    },
  };
}

/** The units of a subtitle file. Its `encode` refuses a translation that would add or remove a cue. */
export function subtitlePart(
  text: string,
  name: string,
  encoding: Encoding,
  syntax: SubtitleSyntax,
): Pick<Part, 'units' | 'encode'> {
  const all = syntax.cuesOf(text, name);
  const cues = all.flatMap((cue): ReadCue[] => {
    if (cue.body.length === 0) return [];
    const lines = cue.body.map((line) => syntax.tokensOf(line.text.trim()));
    const span = { start: cue.body[0]!.start, end: cue.body.at(-1)!.end };
    return [{ ...cue, ...span, lines, text: lines.map(textOf).join(' ').trim() }];
  });
  const isPunctuated = 3 * cues.filter((cue) => /[.!?。！？]$/.test(cue.text)).length > cues.length;
  const sentences: ReadCue[][] = [];
  for (const cue of cues) {
    const open = sentences.at(-1);
    if (open && open.length < MAX_CUES && continues(open.at(-1)!, cue, isPunctuated))
      open.push(cue);
    else sentences.push([cue]);
  }
  return {
    units: sentences.map((sentence) => unitOf(text, sentence, syntax)),
    encode(changed) {
      const written = syntax.cuesOf(changed, name);
      const at = written.findIndex((cue, index) => cue.from !== all[index]?.from);
      if (at < 0 && written.length === all.length) return encodeOrUtf8(changed, encoding);
      const cause = 'the translation cannot be stored in this format as it is';
      throw new InputError(name, cause, `the subtitle at ${all.at(Math.max(-1, at - 1))!.from}`);
    },
  };
}
