// A format reads and writes literal segments, in which embedded markup is text. This turns that
// markup into tags. The literal segment and the codes are stored with the result, so an export
// never depends on the rules that found them.
import { toInlines, type Inline, type Segment } from '../../../text/segment.ts';
import type { DocumentSegment, StoredMarkup } from '../document.ts';
import { excerpt } from '../faults.ts';
import { tagNumbering, type Code, type InlineTag } from '../tokens.ts';
import { MASK, type MarkupCode } from './code.ts';
import { CONVERSION } from './placeholders.ts';

/** What a tag stands for in the literal segment. A tag of the format itself has no code. */
export interface Meaning extends Code<readonly Inline[]> {
  readonly code?: MarkupCode;
  /** The white space that is shown after the tag, since it would else join two words. */
  padding?: string;
}

/** A UTF-16 unit of the text, or what becomes a tag. `at` is its offset in the literal text. */
interface Atom {
  readonly content: string | Meaning;
  readonly at: number;
  readonly end: number;
}

export const keyOf = ({ kind, id }: InlineTag): string => `${kind}${id}`;

export const atomsOf = (segment: Segment): Inline[] =>
  toInlines(segment).flatMap((inline): Inline[] =>
    typeof inline === 'string' ? inline.split('') : [inline],
  );

const characterOf = (inline: Inline): string =>
  typeof inline === 'string' ? inline : inline.kind === 'empty' ? MASK : '';

/** The text that codes have their offsets in: a lone tag takes up one character of it. */
export const codedText = (inlines: readonly Inline[]): string => inlines.map(characterOf).join('');

/** A placeholder that takes the next argument, where others name theirs. */
const SEQUENTIAL = new RegExp(`^(?:%${CONVERSION.source}|\\{(?::[^{}]*)?\\})$`, 'u');
export const isSequential = ({ code, literal = '' }: Meaning): boolean =>
  code?.syntax === 'Placeholders' && SEQUENTIAL.test(literal);

/** A sequential placeholder with the number of its argument, which is counted from 0. */
export const numbered = (literal: string, index: number): string =>
  literal[0] + (literal[0] === '%' ? `${index + 1}$` : `${index}`) + literal.slice(1);

/** Reads a literal segment whose coded text begins at `origin`. A code that a pair of tags cuts is text. */
function readAtoms(
  segment: Segment,
  codes: readonly MarkupCode[],
  origin: number,
  labels: DocumentSegment['tagLabels'],
): Atom[] {
  const inlines = atomsOf(segment);
  const byStart = new Map(codes.map((code) => [code.start - origin, code]));
  const atoms: Atom[] = [];
  let [offset, at, argument] = [0, 0, 0];
  for (let index = 0; index < inlines.length;) {
    const inline = inlines[index]!;
    const found = byStart.get(offset);
    const covered = found ? inlines.slice(index, index + found.end - found.start) : [];
    const code = found && codedText(covered).length === found.end - found.start ? found : undefined;
    const markup = code ? covered : [inline];
    const literal = codedText(markup);
    const span = { at, end: at + markup.filter((x) => typeof x === 'string').length };
    [index, offset, at] = [index + markup.length, offset + literal.length, span.end];
    if (!code) {
      const isText = typeof inline === 'string';
      const own = { name: isText ? '' : `${inline.id}`, markup, isXmlTag: true };
      const content = isText
        ? inline
        : { ...own, kind: inline.kind, label: labels[inline.id] ?? '' };
      atoms.push({ ...span, content });
    } else if (code.kind === 'character') {
      atoms.push(...code.name!.split('').map((content) => ({ ...span, content })));
    } else if (code.kind !== 'accelerator') {
      const label = excerpt(literal.replaceAll(MASK, '…'));
      const meaning = { kind: code.kind, name: '', label, markup, literal, code };
      const name = isSequential(meaning) ? numbered(literal, argument++) : (code.name ?? literal);
      atoms.push({ ...span, content: { ...meaning, name: `${code.syntax} ${name}` } });
    }
  }
  return padded(atoms);
}

/** Puts a line end after a break that text follows, and a space after the code for one. */
function padded(atoms: readonly Atom[]): Atom[] {
  const shown = ({ content }: Atom): string =>
    typeof content === 'string' ? content : content.code?.actsAs === 'word' ? MASK : '';
  const last = atoms.findLastIndex((atom) => shown(atom) !== '');
  let before = '\n';
  return atoms.flatMap((atom, index) => {
    const { content, end } = atom;
    before = shown(atom) || before;
    if (typeof content === 'string' || index > last) return atom;
    const { actsAs, kind } = content.code ?? {};
    const padding = actsAs === 'space' ? ' ' : actsAs === 'break' ? '\n' : '';
    const next = atoms[index + 1];
    const isParted = before === '\n' || (next && shown(next) === padding);
    if (!padding || isParted || (kind !== 'empty' && /\s/.test(before))) return atom;
    before = content.padding = padding;
    return [atom, { content: padding, at: end, end }];
  });
}

/** A literal segment with its markup as tags. */
export interface Tagged extends Pick<DocumentSegment, 'source' | 'target' | 'tagLabels'> {
  /** By `keyOf`. A tag that the file's own target has is written as it is there. */
  readonly meanings: ReadonlyMap<string, Meaning>;
  /** The offset in the literal text at which to split, for one in the source's text. */
  literalOffset(offset: number): number;
}

export function tagged(markup: StoredMarkup, origin: number): Tagged {
  const meanings = new Map<string, Meaning>();
  const { tagLabels, ...numbering } = tagNumbering<Meaning>((tag, meaning) => {
    const padding = meaning.padding ?? meanings.get(keyOf(tag))?.padding;
    const essential =
      tag.kind !== meaning.kind || /^(?:a|link|\[url)$/.test(meaning.code?.name ?? '');
    meanings.set(keyOf(tag), { ...meaning, essential, ...(padding && { padding }) });
  });
  const segmentOf = (atoms: readonly Atom[]): Segment =>
    numbering.segmentOf(atoms.map(({ content }) => content));

  const atoms = readAtoms(markup.source, markup.codes, origin, markup.tagLabels);
  const source = segmentOf(atoms);
  const { target: own } = markup;
  const target = own ? segmentOf(readAtoms(own.segment, own.codes, 0, markup.tagLabels)) : null;
  return {
    source,
    target,
    tagLabels,
    meanings,
    literalOffset(offset) {
      const characters = atoms.filter(({ content }) => typeof content === 'string');
      // A code at the offset goes with the text that it touches.
      return /\s/.test(source.text[offset - 1]!)
        ? characters[offset - 1]!.end
        : characters[offset]!.at;
    },
  };
}

/** The segment with these codes of its source, and of its target if it has one, as tags. */
export function withTags(
  literal: DocumentSegment,
  codes: readonly MarkupCode[],
  targetCodes: readonly MarkupCode[] = [],
): DocumentSegment {
  if (codes.length + targetCodes.length === 0 && !literal.place.branch) return literal;
  const markup: StoredMarkup = {
    source: literal.source,
    tagLabels: literal.tagLabels,
    codes,
    ...(literal.target && { target: { segment: literal.target, codes: targetCodes } }),
  };
  const { source, target, tagLabels } = tagged(markup, literal.place.start);
  return { ...literal, source, target, tagLabels, place: { ...literal.place, markup } };
}
