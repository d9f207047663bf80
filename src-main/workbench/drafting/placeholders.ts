// The model reads a placeholder as a name. So it writes "%d files" as a compound, and takes "Page %d
// of %d" for a title that needs no translation. It does neither if it is shown numbers in their place.
import { isCount } from '../../text/placeholders.ts';
import {
  fromInlines,
  toInlines,
  type Inline,
  type Segment,
  type Span,
} from '../../text/segment.ts';
import type { EngineDraft, EngineRequest } from './engine.ts';

const NUMBERS = ['25', '36', '47', '58', '69', '75', '86', '97'];
/** A number for a plural form, by the end of its context ID. */
const OF_FORM: Readonly<Record<string, string>> = { 0: '1', one: '1', two: '2', few: '3' };

type Translate = (request: EngineRequest) => Promise<EngineDraft>;

/** Translates with numbers for these tags. Undefined unless each comes back once. */
async function withNumbers(
  translate: Translate,
  request: EngineRequest,
  numbers: ReadonlyMap<number, string>,
): Promise<EngineDraft | undefined> {
  const { source } = request;
  const numberOf = (inline: Inline): string | undefined =>
    typeof inline === 'object' && inline.kind === 'empty' ? numbers.get(inline.id) : undefined;
  const shown = source.tags.flatMap((tag) =>
    numberOf(tag) ? { at: tag.at, length: numberOf(tag)!.length } : [],
  );
  const terms = request.terms.map((term) => {
    const by = shown.reduce((sum, { at, length }) => sum + (at <= term.start ? length : 0), 0);
    return { ...term, start: term.start + by, end: term.end + by };
  });
  const numbered = fromInlines(toInlines(source).map((inline) => numberOf(inline) ?? inline));
  const draft = await translate({ ...request, source: numbered, terms });

  const ids = new Map([...numbers].map(([id, number]) => [number, id]));
  const found = [...draft.target.text.matchAll(/\d+/g)].filter(([number]) => ids.has(number));
  const inlines = toInlines(draft.target).flatMap((inline): Inline[] =>
    typeof inline === 'string'
      ? inline
          .split(/(\d+)/)
          .map((part) => (ids.has(part) ? { kind: 'empty', id: ids.get(part)! } : part))
      : [inline],
  );
  const target = fromInlines(inlines);
  const isWhole = new Set(found.map(([number]) => number)).size === numbers.size;
  if (!isWhole || found.length !== numbers.size || target.tags.length !== source.tags.length)
    return undefined;
  const moved = (offset: number): number =>
    found.reduce(
      (rest, { 0: number, index }) => rest - Math.max(0, Math.min(number.length, offset - index)),
      offset,
    );
  const insertions = draft.insertions
    ?.map((insertion) => ({
      ...insertion,
      start: moved(insertion.start),
      end: moved(insertion.end),
    }))
    .filter(({ start, end }) => start < end);
  // A warning's place is one in the text with the numbers.
  const warnings = draft.warnings.map(({ source: _place, ...warning }) => warning);
  return { ...draft, target, warnings, ...(insertions && { insertions }) };
}

/** The lone tags that stand where a word could, and outside the terms. */
function wordTags({ text, tags }: Segment, terms: readonly Span[]): Segment['tags'] {
  return tags.filter(
    ({ kind, at }, index) =>
      kind === 'empty' &&
      /(?:^|[\s("“])$/.test(text.slice(Math.max(0, at - 1), at)) &&
      /^(?:[\s)"”,.:;!?]|$)/.test(text.slice(at, at + 1)) &&
      [tags[index - 1], tags[index + 1]].every(
        (next) => next?.kind !== 'empty' || next.at !== at,
      ) &&
      !terms.some(({ start, end }) => start < at && at < end),
  );
}

/**
 * Translates a segment whose tags have these labels. Its counts are shown as numbers. If our own
 * model only copies the text, it is asked again with all of the placeholders as numbers.
 */
export async function translateWithPlaceholders(
  translate: Translate,
  request: EngineRequest,
  tagLabels: Readonly<Record<number, string>>,
  contextId = '',
): Promise<EngineDraft> {
  const { source, terms, keep, prefix } = request;
  const tags = keep?.length || prefix ? [] : wordTags(source, terms);
  const counts = tags.filter(({ id }) => isCount(tagLabels[id] ?? ''));
  const form = counts.length === 1 ? OF_FORM[/(\w+)\]$/.exec(contextId)?.[1] ?? ''] : undefined;
  const numbered = async (chosen: Segment['tags']): Promise<EngineDraft | undefined> => {
    const free = NUMBERS.filter((number) => !source.text.includes(number));
    if (chosen.length === 0 || chosen.length > free.length) return undefined;
    const numberFor = (id: number, index: number): string =>
      form && id === counts[0]!.id && !source.text.includes(form) ? form : free[index]!;
    return withNumbers(
      translate,
      request,
      new Map(chosen.map(({ id }, index) => [id, numberFor(id, index)])),
    );
  };
  const draft = (await numbered(counts)) ?? (await translate(request));
  const isCopy =
    !draft.engine && draft.target.text === source.text && /\p{L}{2}/u.test(source.text);
  return (isCopy && tags.length > counts.length ? await numbered(tags) : undefined) ?? draft;
}
