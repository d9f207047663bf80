// An ICU message with plurals or choices gives a segment for each of its branches. The text around a
// choice goes into every branch, as ICU's guide advises, so that each is a whole sentence.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { pluralCategories } from '../../../languages/plural-forms.ts';
import { fromInlines, type Inline, type Segment } from '../../../text/segment.ts';
import { spanOf } from '../../../text/splice.ts';
import { MASK, placeholderAt, withPlainSpaces, type MarkupCode, type Recogniser } from './code.ts';
import { atomsOf } from './tags.ts';

const MAX_BRANCHES = 200;
const HAS_CHOICE = /\{\s*[\w.]+\s*,\s*(?:plural|select|selectordinal)\s*,/g;
const MAX_CHOICES = 50;

type Choice = Extract<MessageFormatElement, { options: unknown }>;

/** A message. In its text each tag takes up one character, and each space is one that ICU allows in its syntax. */
interface Message {
  readonly atoms: readonly Inline[];
  readonly text: string;
  readonly elements: readonly MessageFormatElement[];
}

/** The key that is taken at each choice. */
export type Path = readonly (readonly [choice: Choice, key: string])[];

export function elementsOf(text: string): MessageFormatElement[] | undefined {
  const choices = text.match(HAS_CHOICE)?.length ?? 0;
  if (choices === 0 || choices > MAX_CHOICES) return undefined;
  try {
    const options = { ignoreTag: true, requiresOtherClause: false, shouldParseSkeletons: false };
    const elements = parse(withPlainSpaces(text), { ...options, captureLocation: true });
    return elements.some((element) => 'options' in element) ? elements : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined unless the segment is a valid message with a plural or a choice. */
export function messageIn(segment: Segment): Message | undefined {
  if (!segment.text.includes('{')) return undefined;
  const atoms = atomsOf(segment);
  const text = withPlainSpaces(atoms.map((x) => (typeof x === 'string' ? x : MASK)).join(''));
  const elements = elementsOf(text);
  return elements && { atoms, text, elements };
}

/** The keys of a choice, with the plural categories that the target language adds before `other`. */
function keysOf(choice: Choice, to: string | undefined): string[] {
  const own = Object.keys(choice.options);
  if (choice.type !== TYPE.plural || !to || !own.includes('other')) return own;
  const added = pluralCategories(to, choice.pluralType).filter(
    (key) => !own.includes(key) && !(key === 'one' && own.includes('=1') && isOnlyOne(to, choice)),
  );
  return own.toSpliced(own.indexOf('other'), 0, ...added);
}

const isOnlyOne = (
  to: string,
  { pluralType: type }: Extract<Choice, { offset: number }>,
): boolean =>
  [0, 21, 101].every((count) => new Intl.PluralRules(to, { type }).select(count) !== 'one');

const optionOf = ({ options }: Choice, key = 'other'): readonly MessageFormatElement[] =>
  (Object.hasOwn(options, key) ? options[key]! : (options.other ?? Object.values(options).at(-1)!))
    .value;
const isSame = (a: Choice, b: Choice): boolean =>
  a.value === b.value &&
  a.type === b.type &&
  Object.keys(a.options).join() === Object.keys(b.options).join();

/** Every way through a message, or undefined if it cannot be taken apart. */
export function pathsOf({ elements }: Message, to: string | undefined): Path[] | undefined {
  const paths: Path[] = [];
  function walk(rest: readonly MessageFormatElement[], path: Path): void {
    const at = rest.findIndex((element) => 'options' in element);
    if (at < 0 || paths.length > MAX_BRANCHES) return void paths.push(path);
    const choice = rest[at] as Choice;
    const taken = path.find(([other]) => isSame(other, choice));
    for (const key of taken ? [taken[1]] : keysOf(choice, to))
      walk(
        [...optionOf(choice, key), ...rest.slice(at + 1)],
        taken ? path : [...path, [choice, key]],
      );
  }
  walk(elements, []);
  // A number with an offset is `#` in its own plural, and has no spelling within another choice.
  const hasOffset = ([choice]: Path[number]): boolean =>
    'offset' in choice &&
    choice.offset > 0 &&
    JSON.stringify(choice.options).includes(`"type":${TYPE.pound},`);
  const isSound =
    paths.length <= MAX_BRANCHES && !paths.some((path) => path.slice(0, -1).some(hasOffset));
  return isSound ? paths : undefined;
}

/** The text of one way through a message. The path may be that of its translation. */
export function branchOf({ atoms, elements, text }: Message, path: Path): Segment {
  const innermost = path.at(-1)![0];
  const inlinesOf = (all: readonly MessageFormatElement[], owner?: Choice): Inline[] =>
    all.flatMap((element): Inline[] => {
      if ('options' in element) {
        const step =
          path.find(([x]) => isSame(x, element)) ?? path.find(([x]) => x.value === element.value);
        return inlinesOf(optionOf(element, step?.[1]), element);
      }
      // `#` is the number of the innermost plural alone.
      if (element.type === TYPE.pound && owner!.value !== innermost.value)
        return [`{${owner!.value}, number}`];
      const { start, end } = element.location!;
      const own = atoms.slice(start.offset, end.offset);
      if (element.type !== TYPE.literal) {
        // The spaces of a style, such as a pattern for dates, are shown to the reader.
        const head = /^(?:[\w .{}]*,?){2}/.exec(text.slice(start.offset, end.offset))![0];
        return [head, ...own.slice(head.length)];
      }
      const isMoved = owner?.type !== TYPE.plural && innermost.type === TYPE.plural;
      return isMoved && !text.includes("'#'")
        ? own.map((atom) => (atom === '#' ? "'#'" : atom))
        : own;
    });
  return fromInlines(inlinesOf(elements));
}

/** What the message has before and after the text of each branch, spelled as it is there. */
export function framesOf(
  { text }: Message,
  paths: readonly Path[],
): { before: string; after: string }[] {
  function syntaxOf(choice: Choice, key: string): { head: string; opening: string; tail: string } {
    const options = Object.values(choice.options)
      .map(({ location }) => location!)
      .sort((a, b) => a.start.offset - b.start.offset);
    const { start, end } = choice.location!;
    const [, head = '', gap = ' '] = /^([^]*?)[^\s,]+(\s*)$/.exec(
      text.slice(start.offset, options[0]!.start.offset),
    )!;
    const between = /^\s*/.exec(
      options.length > 1 ? text.slice(options[0]!.end.offset, options[1]!.start.offset) : ' ',
    )![0];
    return {
      head,
      opening: `${between}${key}${gap}{`,
      tail: text.slice(options.at(-1)!.end.offset, end.offset),
    };
  }
  const shared = (path: Path, other: Path = []): number =>
    path.findIndex(([, key], depth) => key !== other[depth]?.[1]);
  return paths.map((path, index) => {
    const steps = path.map(([choice, key]) => syntaxOf(choice, key));
    const [from, until] = [shared(path, paths[index - 1]), shared(path, paths[index + 1])];
    const opened = steps
      .slice(from)
      .map(({ head, opening }, depth) =>
        depth > 0 || index === 0 ? head + opening.trimStart() : opening,
      );
    const closed = steps
      .slice(until)
      .map(({ tail }, depth) => (depth > 0 || index === paths.length - 1 ? `}${tail}` : '}'));
    return { before: opened.join(''), after: closed.reverse().join('') };
  });
}

const syntax = 'ICU message';

/** The quoted text of a branch, and its `#` if it is a plural's. */
export const branchSyntax =
  (isPlural: boolean): Recogniser =>
  (text) =>
    [...text.matchAll(/''|'[{}#][^']*'|\{[^{}]*\}|#/g)].flatMap((match): MarkupCode[] => {
      if (match[0] === "''") return [{ ...spanOf(match), syntax, kind: 'character', name: "'" }];
      return match[0] === '#' && !isPlural ? [] : [placeholderAt(spanOf(match), syntax)];
    });

/** Each plural or choice as one code, for a message that cannot be taken apart. */
export const wholeChoices: Recogniser = (text) =>
  (elementsOf(text) ?? []).flatMap(({ location, ...element }) =>
    'options' in element
      ? placeholderAt({ start: location!.start.offset, end: location!.end.offset }, syntax)
      : [],
  );
