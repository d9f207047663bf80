import { xmlCharacters } from '../../xml.ts';
import { renderPieces, sharedDepth } from '../units/unit.ts';
import type { PairedCode, Piece, TextUnit } from '../units/unit.ts';

/** The HTML element for each kind of emphasis, by the label of its pair. */
const EMPHASIS: Readonly<Record<string, string>> = {
  italic: 'em',
  bold: 'strong',
  strikethrough: 'del',
};

const isEmphasis = (pair: PairedCode): boolean => Object.hasOwn(EMPHASIS, pair.label);
const isSpace = (character: string): boolean => /^\s?$/.test(character);
const isWordCharacter = (character: string): boolean => /[^\s\p{P}\p{S}]/u.test(character);

/** Escapes what Markdown would take for markup within a line, and little else. */
export function escapeMarkdown(text: string): string {
  const line = xmlCharacters(text).replace(/[\r\n]+/g, ' ');
  return line.replace(/[\\*_[\]<`~|&{$]/g, (found, at: number) => {
    const [before = '', after = ''] = [line[at - 1], line[at + 1]];
    const harmless =
      (found === '_' && isWordCharacter(before) && isWordCharacter(after)) ||
      (found === '<' && after === ' ') ||
      ('*~'.includes(found) && before === ' ' && after === ' ') ||
      (found === '&' && !/^&#?\w*(?:;|$)/.test(line.slice(at, at + 40))) ||
      (found === '$' && /\d/.test(after));
    return harmless ? found : `\\${found}`;
  });
}

/** Escapes what would begin a heading, a quotation, a list or a rule at the start of a line. */
function escapeLineStart(line: string): string {
  return line
    .replace(/^[ \t]+/, '')
    .replace(/^(\d{1,9})([.)](?=\s|$))|^([#>+=:-]|[*~] |!!!)/, '$1\\$2$3');
}

/** Emphasis cannot begin or end with a space, so the spaces at its edges go outside it. */
function withTightEmphasis(pieces: readonly Piece[]): Piece[] {
  const split = pieces.flatMap((piece) => {
    if (typeof piece.content !== 'string') return [piece];
    const { content: text } = piece;
    const [start, end] = [text.length - text.trimStart().length, text.trimEnd().length];
    const parts =
      end === 0 ? [text] : [text.slice(0, start), text.slice(start, end), text.slice(end)];
    return parts.filter((part) => part || !text).map((content) => ({ ...piece, content }));
  });
  const isBlank = ({ content }: Piece): boolean =>
    (typeof content === 'string' ? content : (content.literal ?? 'x')).trim() === '' ||
    (typeof content !== 'string' && content.actsAs === 'break');
  const solid = (from: number, step: number): Piece | undefined => {
    while (split[from] && isBlank(split[from]!)) from += step;
    return split[from];
  };
  return split.map((piece, index) => {
    if (!isBlank(piece)) return piece;
    const sides = [solid(index, -1), solid(index, 1)];
    const stays = (pair: PairedCode): boolean =>
      !isEmphasis(pair) || sides.every((side) => side?.within.includes(pair));
    return { ...piece, within: piece.within.filter(stays) };
  });
}

interface Delimiter {
  readonly pair: PairedCode;
  readonly opens: boolean;
  text: string;
  partner?: Delimiter;
}

/** Where CommonMark would not read the delimiters as this emphasis, HTML tags take their place. */
function settleDelimiters(parts: readonly (string | Delimiter)[]): void {
  const beside = (index: number, step: number): { character: string; crowded: boolean } => {
    let at = index + step;
    const isAlike = (part: string | Delimiter | undefined): boolean =>
      typeof part === 'object' && part.text[0] === (parts[index] as Delimiter).text[0];
    while (isAlike(parts[at])) at += step;
    const part = parts[at] ?? '';
    const characters = [
      ...(typeof part === 'string' ? part : part.text).slice(...(step > 0 ? [0, 2] : [-2])),
    ];
    return { character: characters.at(step > 0 ? 0 : -1) ?? '', crowded: at !== index + step };
  };
  const depths = new Map<string, number>();
  for (const [index, part] of parts.entries()) {
    if (typeof part === 'string') continue;
    const depth = (depths.get(part.pair.label) ?? 0) + (part.opens ? 1 : -1);
    depths.set(part.pair.label, depth);
    if (part.text.startsWith('<')) continue;
    const [outside, inside] = part.opens
      ? [beside(index, -1), beside(index, 1)]
      : [beside(index, 1), beside(index, -1)];
    const before = parts[index - 1];
    const abuts = part.opens && typeof before === 'object' && !before.opens;
    const isAlone = [...depths.values()].reduce((sum, n) => sum + n) === (part.opens ? 1 : 0);
    const inWord =
      part.text[0] !== '_' && isWordCharacter(inside.character) && isAlone && !inside.crowded;
    const fits = isWordCharacter(outside.character)
      ? inWord
      : isSpace(outside.character) || isWordCharacter(inside.character) || isAlone;
    if (fits && !abuts && depth < 2 && outside.character !== part.text[0]) continue;
    for (const half of [part, part.partner!])
      half.text = `<${half.opens ? '' : '/'}${EMPHASIS[part.pair.label]}>`;
  }
}

export const renderMarkdown: TextUnit['render'] = (given, { expand }) => {
  const parts: (string | Delimiter)[] = [];
  const open: Delimiter[] = [];
  let atLineStart = true;
  const add = (text: string): void => {
    const last = parts.at(-1);
    // A `!` before a link would make a picture of it.
    if (text.startsWith('[') && typeof last === 'string' && last.endsWith('!'))
      parts[parts.length - 1] = `${last.slice(0, -1)}\\!`;
    if (text) parts.push(text);
    atLineStart = text ? /[\r\n][ \t>]*$/.test(text) : atLineStart;
  };
  for (const { content, within } of [...withTightEmphasis(given), { content: '', within: [] }]) {
    const depth = sharedDepth(
      open.map(({ pair }) => pair),
      within,
    );
    for (const partner of open.splice(depth).reverse()) {
      const text = expand(partner.pair.close);
      if (isEmphasis(partner.pair))
        parts.push((partner.partner = { ...partner, opens: false, text, partner }));
      else add(text);
    }
    for (const pair of within.slice(depth)) {
      open.push({ pair, opens: true, text: expand(pair.open) });
      if (isEmphasis(pair)) parts.push(open.at(-1)!);
      else add(open.at(-1)!.text);
      atLineStart = false;
    }
    if (typeof content !== 'string') add(expand(content.markup));
    else add(atLineStart ? escapeLineStart(escapeMarkdown(content)) : escapeMarkdown(content));
  }
  settleDelimiters(parts);
  const text = parts.map((part) => (typeof part === 'string' ? part : part.text)).join('');
  // A heading loses the hashes at its end.
  return text.replace(/(?<=\s)#+(?=\s*$)/, '\\$&');
};

/** The `render` for the title of a link, which stands between these delimiters. */
export function titleRenderer(delimiter: string): TextUnit['render'] {
  const special = new RegExp(`[\\\\${delimiter === ')' ? '()' : delimiter}|{$]|&(?=#?\\w+;)`, 'g');
  return (pieces, { expand }) =>
    renderPieces(pieces, expand, (text) =>
      xmlCharacters(text)
        .replace(/[\r\n]+/g, ' ')
        .replace(special, '\\$&'),
    );
}
