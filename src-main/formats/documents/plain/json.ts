import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../../../platform/errors.ts';
import { encodeText, escapeUnencodable } from '../../encoding.ts';
import { MAX_XML_DEPTH } from '../../xml.ts';
import { stringTokens, stringUnit } from '../placeholders.ts';
import { unicodeEscapes } from '../strings/escapes.ts';
import type { TextUnit } from '../units/unit.ts';
import { ADDRESS, settingsAmong, type JsonValue } from './json-settings.ts';
import { textFormat } from './text-file.ts';

interface Value extends JsonValue {
  readonly path: readonly (string | number)[];
  /** Between the quotation marks. */
  readonly start: number;
  readonly end: number;
}

/** In Chrome's and FormatJS's layouts, a message is an object, and only this member is shown. */
const MESSAGE_KEYS: readonly unknown[] = ['message', 'defaultMessage'];

/** Throws an InputError if the text is not JSON, or is nested too deeply. `found` sees each plain value. */
export function checkJson(json: string, name: string, found?: (value: Value) => void): void {
  const owners: number[] = [];
  let depth = 0;
  const descend = (_offset: number, _length: number, line: number): void => {
    if (++depth <= MAX_XML_DEPTH) return;
    throw new InputError(
      name,
      `it is nested past the limit of ${MAX_XML_DEPTH} levels`,
      `line ${line + 1}`,
    );
  };
  visit(
    json,
    {
      onObjectBegin(offset, length, line) {
        owners.push(offset);
        descend(offset, length, line);
      },
      onArrayBegin: descend,
      onObjectEnd() {
        owners.pop();
        depth--;
      },
      onArrayEnd: () => depth--,
      onLiteralValue(value: unknown, offset, length, _line, _column, pathOf) {
        if (!found) return;
        const path = pathOf();
        const member = path.findLastIndex((step) => typeof step === 'string');
        found({
          path,
          key: `${path[member] ?? ''}`,
          text: typeof value === 'string' ? value : undefined,
          owner: owners.at(-1) ?? -1,
          isListed: typeof path[member - 1] === 'number',
          start: offset + 1,
          end: offset + length - 1,
        });
      },
      onError(error, _offset, _length, line) {
        const cause = printParseErrorCode(error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        throw new InputError(name, `it is not valid JSON (${cause})`, `line ${line + 1}`);
      },
    },
    { allowTrailingComma: true },
  );
}

export const JSON_RESOURCES = textFormat(
  'JSON resources',
  ['.json', '.arb'],
  (json, name, encoding, version) => {
    const all: Value[] = [];
    checkJson(json, name, (value) => all.push(value));
    const values = all.filter(({ text }) => text !== undefined);
    const byPath = new Map(values.map(({ path, text }) => [path.join('\n'), text]));
    // An object with more in it, such as a title, is a dialog rather than a single message.
    const others = values.filter(
      ({ path }) => !/^(?:message|defaultMessage|description|placeholders|id)$/.test(`${path[1]}`),
    );
    const areMessages =
      others.length === 0 && values.some(({ path }) => MESSAGE_KEYS.includes(path[1]));
    const keepsToAscii = /\\u(?!00[0-7])/.test(json) && !/[^\0-\x7f]/.test(json);
    // Some writers escape the characters of HTML, and the file keeps their spelling.
    const spellings = new Map(
      Array.from(json.matchAll(/(?<!\\)\\(?:u00(?:3[ce]|2[67])|\/)/gi), ([x]) => [
        JSON.parse(`"${x}"`) as string,
        x,
      ]),
    );
    const escape = (text: string): string =>
      escapeUnencodable(
        JSON.stringify(text)
          .slice(1, -1)
          .replace(/[<>&'/]/g, (x) => spellings.get(x) ?? x),
        keepsToAscii ? 'ascii' : encoding.encoding,
        unicodeEscapes,
      );

    // These layouts hold nothing but messages, so there is no setting to look for.
    const settings = areMessages || /\.arb$/i.test(name) ? undefined : settingsAmong(all);

    const units = values.flatMap((value): TextUnit[] => {
      const { path, key, text } = value;
      const isMetadata = path.some((step) => /^(?:@|\$schema$|_comment)/.test(`${step}`));
      if (!text || isMetadata || (areMessages && !MESSAGE_KEYS.includes(path[1]))) return [];
      const isSetting = settings?.has(value) ?? ADDRESS.test(text);
      const description = byPath.get(`${areMessages ? '' : '@'}${path[0]}\ndescription`);
      const comments = [`Key: ${path.join('.')}`, ...(description ? [description] : [])];
      return [
        { ...stringUnit(value, stringTokens(text, version), escape), comments, key, isSetting },
      ];
    });
    return { units, holds: 'strings', encode: (changed) => encodeText(changed, encoding) };
  },
);
