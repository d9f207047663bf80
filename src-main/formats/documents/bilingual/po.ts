import { gettextPluralForms } from '../../../languages/plural-forms.ts';
import { canonicalLanguage } from '../../../text/language.ts';
import { canEncode, decodeText, encodeText, headOf, lineEndOf } from '../../encoding.ts';
import type { DocumentFile } from '../document.ts';
import { stringTokens } from '../placeholders.ts';
import { insertion, splice, whole, type Edit } from '../splice.ts';
import type { Token } from '../tokens.ts';
import { entryFormat, statesAfter } from './entry-format.ts';
import type { Change, Entry, EntryFile } from './entry-format.ts';
import { parseCatalogue, quote, type Field, type Message } from './po-syntax.ts';

interface Form {
  readonly entry: Entry;
  readonly field: Field;
}

const flagLines = ({ comments }: Message): Message['comments'] =>
  comments.filter(({ text }) => text.startsWith('#,'));
const flagsOf = (line: string): string[] =>
  line
    .slice(2)
    .split(',')
    .map((flag) => flag.trim())
    .filter(Boolean);
const isFuzzy = (message: Message): boolean =>
  flagLines(message).some(({ text }) => flagsOf(text).includes('fuzzy'));
const isHeader = ({ fields }: Message): boolean =>
  fields.get('msgid')!.value === '' && !fields.has('msgctxt');
const written = (tokens: readonly Token[]): string =>
  tokens.map((x) => (typeof x === 'string' ? x : x.markup)).join('');

function formsOf(message: Message, number: number): Form[] {
  const { fields } = message;
  const [context, singular, plural] = ['msgctxt', 'msgid', 'msgid_plural'].map(
    (word) => fields.get(word)?.value,
  );
  if (!singular?.trim()) return [];
  const notes = message.comments
    .filter(({ text }) => /^#[. ]/.test(text))
    .map(({ text }) => text.slice(2).trim());
  const comments = [...(context ? [`Context: ${context}`] : []), ...notes].filter(Boolean);
  const translations = [...fields].filter(([word]) => word.startsWith('msgstr'));
  return translations.map(([, field], form) => ({
    field,
    entry: {
      id: plural === undefined ? `${number}` : `${number}:${form}`,
      source: stringTokens(form === 0 && translations.length > 1 ? singular : (plural ?? singular)),
      target: stringTokens(field.value),
      state: isFuzzy(message) ? 'draft' : 'confirmed',
      locked: false,
      comments,
      contextId: (context ?? '') + (plural === undefined ? '' : `[${form}]`),
      role: plural === undefined ? undefined : `plural form ${form + 1} of ${translations.length}`,
    },
  }));
}

/** A draft is `fuzzy`, which keeps gettext from showing it to users. */
function fuzzyEdits(message: Message, fuzzy: boolean, text: string, lineEnd: string): Edit[] {
  if (fuzzy === isFuzzy(message)) return [];
  const previous = message.comments.filter((line) => line.text.startsWith('#|'));
  const [first] = flagLines(message);
  if (fuzzy && first)
    return [insertion(first.start + 2, flagsOf(first.text).length > 0 ? ' fuzzy,' : ' fuzzy')];
  if (fuzzy) return [insertion(previous[0]?.start ?? message.start, `#, fuzzy${lineEnd}`)];
  return [...flagLines(message), ...previous].map(({ start, end, text: line }) => {
    const kept = line.startsWith('#,') ? flagsOf(line).filter((flag) => flag !== 'fuzzy') : [];
    if (kept.length > 0) return { start, end, text: `#, ${kept.join(', ')}` };
    return { start, end: end + (text.startsWith('\r\n', end) ? 2 : 1), text: '' };
  });
}

/** Gettext refuses a translation that begins or ends with a line break where its source does not. */
function withBreaksOf(source: string, target: string): string {
  const [opens, closes] = [source.startsWith('\n'), source.endsWith('\n')];
  const trimmed = target.replace(opens ? /^(?!\n)/ : /^\n+/, opens ? '\n' : '');
  return target && trimmed.replace(closes ? /(?<!\n)$/ : /(?<!\n)\n+$/, closes ? '\n' : '');
}

function messageEdits(
  forms: readonly Form[],
  changes: ReadonlyMap<string, Change>,
  lineEnd: string,
): Edit[] {
  return forms.flatMap(({ entry, field }) => {
    const { target } = changes.get(entry.id) ?? {};
    if (!target) return [];
    const text = quote(withBreaksOf(written(entry.source), written(target)), lineEnd);
    return [{ ...whole(field), text }];
  });
}

/** The header with this character set. Without one, only a template's is filled in. */
function withCharset(header: string, charset: string | undefined): string {
  return header.replace(/charset=[\w-]*/i, (old) =>
    charset || old.endsWith('CHARSET') ? `charset=${charset ?? 'UTF-8'}` : old,
  );
}

/** The header with the language and the plural rule filled in, where a template leaves them open. */
function withLanguage(header: string, to: string): string {
  return header
    .replace(/"Language: ?(?=\\n)/, `"Language: ${to.replace('-', '_')}`)
    .replace('nplurals=INTEGER; plural=EXPRESSION;', (old) => gettextPluralForms(to) ?? old);
}

function openCatalogue({ name, bytes }: DocumentFile): EntryFile {
  const head = headOf(bytes, 2 ** 16);
  const declared = {
    encoding: /"Content-Type:[^"]*charset=([\w-]+)/i.exec(head)?.[1],
    languages: head.match(/(?<=Language: )[a-z]{2,3}(?![a-z])/gi) ?? [],
  };
  const { text, ...encoding } = decodeText(bytes, name, { declared });
  const messages = parseCatalogue(text, name);
  const header = messages.find(isHeader)?.fields.get('msgstr');
  const forms = messages
    .filter((message) => !isHeader(message))
    .map((message, index) => ({ message, own: formsOf(message, index + 1) }));
  const languageIn = (field: RegExp): string | undefined =>
    canonicalLanguage(field.exec(header?.value ?? '')?.[1] ?? '');
  const lineEnd = lineEndOf(text);

  function encode(edits: Edit[], to: string | undefined): Uint8Array {
    const fits = canEncode(edits.map((edit) => edit.text).join(''), encoding.encoding);
    const misnamed =
      encoding.encoding === 'utf-8' && !/^utf-?8$/i.test(declared.encoding ?? 'utf-8');
    if (header) {
      const charset = fits && !misnamed ? undefined : 'UTF-8';
      const named = withCharset(text.slice(header.start, header.end), charset);
      edits.push({ ...whole(header), text: to ? withLanguage(named, to) : named });
    }
    return encodeText(splice(text, edits), fits ? encoding : { encoding: 'utf-8', bom: false });
  }

  return {
    format: 'Gettext PO',
    from: languageIn(/^X-Source-Language: *([\w-]+)/m),
    to: languageIn(/^Language: *([\w-]+)/m),
    entries: forms.flatMap(({ own }) => own.map(({ entry }) => entry)),
    comment(comments) {
      const edits = forms.flatMap(({ message, own }) => {
        const lines = own
          .flatMap(({ entry }) => comments.get(entry.id) ?? [])
          .flatMap((x) => x.split(/[\r\n]+/));
        const start = message.comments[0]?.start ?? message.start;
        return lines.map((line) => insertion(start, `# ${line}${lineEnd}`));
      });
      return encode(edits, undefined);
    },
    write(changes, { to }) {
      if (changes.size === 0) return bytes;
      const edits = forms.flatMap(({ message, own }) => {
        const entries = own.map(({ entry }) => entry);
        if (!entries.some(({ id }) => changes.has(id))) return [];
        const states = statesAfter(entries, changes);
        const fuzzy =
          states.includes('draft') || (states.includes('new') && new Set(states).size > 1);
        return [
          ...messageEdits(own, changes, lineEnd),
          ...fuzzyEdits(message, fuzzy, text, lineEnd),
        ];
      });
      return encode(edits, to);
    },
  };
}

export const PO = entryFormat(['.po', '.pot'], openCatalogue);
