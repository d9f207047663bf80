// A file of strings is read as if it had the plural forms of the target language: those that it
// lacks are copies of `other`. The text so adapted is the one that an export is spliced into.
import { pluralCategories } from '../../../languages/plural-forms.ts';
import type { Span } from '../../../text/segment.ts';
import { lineEndOf, type Declaration, type Encoding } from '../../encoding.ts';
import type { Format, Languages } from '../document.ts';
import { textFormat } from '../plain/text-file.ts';
import { splice, type Edit } from '../splice.ts';
import type { ParsedFile, Part } from '../units/unit.ts';
import { wordSet } from '../word-set.ts';

export const PLURAL_CATEGORIES = wordSet('zero one two few many other');

/** The span is the whole form, with its name. */
interface PluralForm extends Span {
  readonly category: string;
  /** Where the category is written. */
  readonly name: Span;
  /** Whether it stays in a language that has no such category. */
  readonly isKept?: boolean;
  /** Where a copy of it begins, if that is after a mark that only one form may have. */
  readonly copyStart?: number;
}

export interface Plural {
  readonly forms: readonly PluralForm[];
  readonly type?: Intl.PluralRuleType;
  /** What stands between two forms. By default each has a line of its own. */
  readonly separator?: string | undefined;
}

interface ParsedStrings extends Pick<Part, 'units' | 'extraEdits'> {
  /** The name of the format, where the text decides it. */
  readonly format?: string;
  readonly holds?: ParsedFile['holds'];
  readonly encode?: Part['encode'];
  readonly plurals?: readonly Plural[];
}

interface Reading {
  readonly from: string | undefined;
  /** The `READER_VERSION` to read as. */
  readonly version: number;
}

/** The spaces and tabs that stand right before an offset. */
export function spaceBefore(text: string, offset: number): string {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return text.slice(start, offset);
}

function pluralEdits(text: string, { forms, type, separator }: Plural, to: string): Edit[] {
  const other = forms.find(({ category }) => category === 'other');
  if (!other) return [];
  const needed = [...pluralCategories(to, type), 'other'];
  const between = separator ?? lineEndOf(text) + spaceBefore(text, other.start);
  const { start, end, name, copyStart = start } = other;
  const copies = needed
    .filter((category) => !forms.some((form) => form.category === category))
    .map((category): Edit => {
      const head = text.slice(copyStart, name.start) + category;
      return {
        start,
        end: start,
        text: (expand) => expand([head, { start: name.end, end }, between]),
      };
    });
  const removals = forms.flatMap((form, at): Edit[] => {
    if (form.isKept || needed.includes(form.category)) return [];
    return form.start < start
      ? [{ start: form.start, end: forms[at + 1]!.start, text: '' }]
      : [{ start: forms[at - 1]!.end, end: form.end, text: '' }];
  });
  return [...copies, ...removals];
}

/** A text format whose parser needs the languages of the job. Its segments remember them. */
export function stringsFormat(
  format: string,
  extensions: string[],
  parse: (text: string, name: string, encoding: Encoding, reading: Reading) => ParsedStrings,
  declarationOf?: (bytes: Uint8Array) => Declaration,
): Format {
  const formatFor = (
    { from, to }: Partial<Languages> = {},
    seen?: (parsed: ParsedStrings) => void,
  ): Format =>
    textFormat(
      format,
      extensions,
      (original, name, encoding, version) => {
        const parsed = parse(original, name, encoding, { from, version });
        seen?.(parsed);
        const edits = to ? parsed.plurals?.flatMap((each) => pluralEdits(original, each, to)) : [];
        if (!edits?.length) return parsed;
        const text = splice(original, edits);
        return { ...parse(text, name, encoding, { from, version }), text };
      },
      declarationOf,
    );
  return {
    extensions,
    async read(file, options) {
      const languages = { from: options.from, ...(options.to && { to: options.to }) };
      let kind = format;
      const document = await formatFor(languages, (x) => (kind = x.format ?? format)).read(
        file,
        options,
      );
      const segments = document.segments.map((x) => ({ ...x, place: { ...x.place, languages } }));
      return { ...document, format: kind, segments };
    },
    write: (file, segments, options) =>
      formatFor(segments[0]?.place.languages).write(file, segments, options),
  };
}
