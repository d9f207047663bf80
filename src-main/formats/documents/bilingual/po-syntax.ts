import { InputError } from '../../../platform/errors.ts';
import type { Span } from '../../../text/segment.ts';
import { excerpt } from '../faults.ts';
import { linesOf, type Line } from '../plain/text-file.ts';

/** A keyword with its strings. The span runs from the first quotation mark to the last. */
export interface Field extends Span {
  readonly value: string;
}

export interface Message {
  readonly comments: readonly Line[];
  /** By keyword: `msgctxt`, `msgid`, `msgid_plural`, `msgstr`, `msgstr[0]`. */
  readonly fields: ReadonlyMap<string, Field>;
  /** Where the line of its first keyword begins. */
  readonly start: number;
}

const UNESCAPED: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
  '"': '"',
  '\\': '\\',
};
const ESCAPED = new Map(
  Object.entries(UNESCAPED).map(([letter, character]) => [character, `\\${letter}`]),
);
const STATEMENT = /^(\s*(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)?\s*)(?:"(.*)"\s*)?$/s;

function unescape(written: string): string {
  return written.replace(
    /(?:\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}))+|\\(.)/gs,
    (all, letter?: string) => {
      if (letter !== undefined) return UNESCAPED[letter] ?? all;
      const codes = all.split('\\').slice(1);
      const bytes = Buffer.from(
        codes.map((code) => (code[0] === 'x' ? parseInt(code.slice(1), 16) : parseInt(code, 8))),
      );
      return bytes.toString(bytes.toString().includes('\ufffd') ? 'latin1' : 'utf8');
    },
  );
}

/** A value as gettext lays it out: on one line, or after `""` on a line for each of its own. */
export function quote(value: string, lineEnd: string): string {
  const lines = value
    .split(/(?<=\n)/)
    .map((line) => `"${line.replace(/["\\\p{Cc}]/gu, (x) => ESCAPED.get(x) ?? '')}"`);
  return lines.length > 1 ? ['""', ...lines].join(lineEnd) : lines[0]!;
}

/** The messages of a catalogue with their places. Obsolete ones (`#~`) are passed over. */
export function parseCatalogue(text: string, name: string): Message[] {
  const messages: (Message & { fields: Map<string, Field> })[] = [];
  let comments: Line[] = [];
  let keyword: string | undefined;
  const isComplete = (): boolean => keyword?.startsWith('msgstr') ?? true;
  for (const [index, line] of linesOf(text).entries()) {
    const refuse = (cause: string): InputError => new InputError(name, cause, `line ${index + 1}`);
    if (/^\s*#~/.test(line.text)) comments = [];
    else if (/^\s*#/.test(line.text)) comments.push(line);
    if (/^\s*(?:#|$|domain\s)/.test(line.text)) continue;

    const [, lead = '', word, written] = STATEMENT.exec(line.text) ?? [];
    if ((written ?? word) === undefined || /["\\]/.test(written?.replace(/\\./gs, '') ?? '')) {
      throw refuse(
        `"${excerpt(line.text)}" is not a line of a PO file; is a quotation mark missing?`,
      );
    }
    // Some tools leave the strings of the header without their keywords.
    if (!word && messages.length === 0) continue;
    if ((word === 'msgctxt' || word === 'msgid') && isComplete()) {
      messages.push({ comments, fields: new Map(), start: line.start });
      comments = [];
    }
    const fields = messages.at(-1)?.fields;
    if (
      !fields ||
      (word && fields.has(word)) ||
      (word?.startsWith('msgstr') && !fields.has('msgid'))
    ) {
      throw refuse(
        word === 'msgid'
          ? 'the message before this one has no msgstr'
          : 'a msgid is missing before this line',
      );
    }
    keyword = word ?? keyword!;
    const start = line.start + lead.length;
    const before = fields.get(keyword);
    fields.set(keyword, {
      start: before && before.start < before.end ? before.start : start,
      end: written === undefined ? start : start + written.length + 2,
      value: (before?.value ?? '') + unescape(written ?? ''),
    });
  }
  if (!isComplete())
    throw new InputError(name, 'the file is cut short: its last message has no msgstr');
  return messages;
}
