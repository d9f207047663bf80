// The parser's cost grows with the square of the depth of nesting, so that is limited beforehand.
import { InputError } from '../../../platform/errors.ts';
import { linePlace } from '../../encoding.ts';

const MAX_BLOCK_DEPTH = 100;
const MAX_INLINE_DEPTH = 500;

const DEEP_BLOCK = new RegExp(`^(?: *(?:>|[-*+] |\\d+[.)] )){${MAX_BLOCK_DEPTH}}`, 'm');
const FENCED = /^ *(?<fence>```|~~~)[^]*?(?:^ *\k<fence>|$(?![^]))/;
const BLOCK_END = /(?<end>[\r\n](?=[ \t]*(?:\r?\n|[|#]|[-*+] |\d+[.)] )))/;
const OPENERS = /(?<opens>[[(]|(?<![^\s[(])[*_]+(?=[^\s*_]))/;
const CLOSERS = /(?<closes>[\])]|(?<=[^\s*_])[*_]+(?![\p{L}\d*_]))/u;
const NESTING = new RegExp(
  [FENCED, BLOCK_END, OPENERS, CLOSERS].map(({ source }) => source).join('|'),
  'gmu',
);

export function requireShallow(text: string, name: string): void {
  const refuse = (limit: number, offset: number): never => {
    const cause = `it is nested past the limit of ${limit} levels`;
    throw new InputError(name, cause, linePlace(text, offset));
  };
  const block = DEEP_BLOCK.exec(text);
  if (block) refuse(MAX_BLOCK_DEPTH, block.index);
  let depth = 0;
  for (const { groups, index } of text.matchAll(NESTING)) {
    const { opens, closes } = groups!;
    depth = opens ? depth + opens.length : closes ? Math.max(0, depth - closes.length) : 0;
    if (depth > MAX_INLINE_DEPTH) refuse(MAX_INLINE_DEPTH, index);
  }
}
