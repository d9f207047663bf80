// The layer for embedded markup, as the formats use it: `withMarkup` on each segment that they have
// read, and `withoutMarkup` on all that they are to write.
import { fromInlines, sameSegment, toInlines, type Segment } from '../../../text/segment.ts';
import type { DocumentSegment, ReadOptions, SegmentState } from '../document.ts';
import { translationOf } from '../units/translation.ts';
import type { MarkupCode, Recogniser } from './code.ts';
import { markupFinder, type MarkupFinder } from './find.ts';
import { branchOf, branchSyntax, framesOf, messageIn, pathsOf, wholeChoices } from './icu.ts';
import { literalOf } from './literal.ts';
import { codedText, withTags } from './tags.ts';

function withFoundTags(
  literal: DocumentSegment,
  find: MarkupFinder,
  first?: Recogniser,
): DocumentSegment {
  const codesIn = (segment: Segment | null, origin: number): MarkupCode[] =>
    find(segment ? codedText(toInlines(segment)) : '', first).map((code) => ({
      ...code,
      start: code.start + origin,
      end: code.end + origin,
    }));
  return withTags(
    literal,
    codesIn(literal.source, literal.place.start),
    codesIn(literal.target, 0),
  );
}

/** A literal segment with its markup as tags. An ICU message gives a segment for each branch. */
export function withMarkup(
  literal: DocumentSegment,
  find: MarkupFinder,
  { markup = true, to }: ReadOptions,
): DocumentSegment[] {
  const { id, source, target, place, contextId = '' } = literal;
  const message = markup && messageIn(source);
  if (!message) return [withFoundTags(literal, find)];
  // A translation that the file has keeps its own branches.
  const translation = target && messageIn(target);
  const paths = pathsOf(translation || message, to);
  if (!paths) return [withFoundTags(literal, find, wholeChoices)];
  return framesOf(translation || message, paths).map((frame, index) => {
    const path = paths[index]!;
    const keys = path.map(([, key]) => key).join(' ');
    const own = translation ? branchOf(translation, path) : target;
    const branch = {
      ...literal,
      id: `${id}[${keys}]`,
      source: branchOf(message, path),
      target: own,
      role: path.map(([{ value }, key]) => `${value}: ${key}`).join(', '),
      contextId: `${contextId}[${keys}]`,
      place: {
        ...place,
        branch: { ...frame, index, message: { id, source, target }, target: own },
      },
    };
    return withFoundTags(branch, find, branchSyntax('offset' in path.at(-1)![0]));
  });
}

/** A source and its translation from a memory that holds their markup as text, with it as tags. */
export function pairWithMarkup(pair: { source: Segment; target: Segment }): typeof pair {
  const place = { unit: '', start: 0, end: 0 };
  const literal = { ...pair, id: '', place, state: 'draft', locked: false, tagLabels: {} } as const;
  const { source, target } = withFoundTags(
    literal,
    markupFinder({}, 'strings', () => []),
  );
  return { source, target: target! };
}

const isEqual = (a: Segment | null | undefined, b: Segment | null): boolean =>
  a && b ? sameSegment(a, b) : !a && !b;
const STATES: readonly SegmentState[] = ['new', 'draft', 'confirmed', 'reviewed'];

/** The message of these literal branches. One that has no translation keeps its source. */
function messageOf(branches: readonly DocumentSegment[]): DocumentSegment {
  const { branch, ...place } = branches[0]!.place;
  const comments = [...new Set(branches.flatMap(({ comments = [] }) => comments))];
  const least = STATES.find((state) => branches.some((each) => each.state === state))!;
  const origin = branches.every((each) => each.origin?.kind === 'machine')
    ? branches[0]!.origin
    : undefined;
  const whole = { ...branches[0]!, ...branch!.message, place, comments, state: least, origin };
  if (branches.every(({ target, place }) => isEqual(target, place.branch!.target))) return whole;
  if (!branches.some(translationOf)) return { ...whole, target: branches[0]!.target };
  const state = least === 'new' ? 'draft' : least;
  if (branches.every(({ source, target }) => isEqual(target, source)))
    return { ...whole, state, target: whole.source };
  const inlines = branches.flatMap((each) => {
    const { before, after } = each.place.branch!;
    const target = translationOf(each);
    return [before, ...toInlines(target ?? each.source), after];
  });
  return { ...whole, state, target: fromInlines(inlines) };
}

/** The literal segments that a format writes. */
export function withoutMarkup(segments: readonly DocumentSegment[]): DocumentSegment[] {
  const all = segments.map(literalOf);
  const branches = all
    .filter(({ place }) => place.branch)
    .sort((a, b) => a.place.branch!.index - b.place.branch!.index);
  const messages = Map.groupBy(branches, ({ place }) => place.branch!.message.id).values();
  return [...all.filter(({ place }) => !place.branch), ...messages.map(messageOf)];
}
