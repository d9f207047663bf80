import { gettextPluralForms } from '../../../languages/plural-forms.ts';
import { canonicalLanguage } from '../../../text/language.ts';
import { canEncode, decodeText, encodeText, headOf, lineEndOf } from '../../encoding.ts';
import type { DocumentFile } from '../document.ts';
import { stringTokens } from '../placeholders.ts';
import { insertion, splice, whole, type Edit } from '../splice.ts';
import type { Token } from '../tokens.ts';
import { entryFormat, isTemplate, statesAfter } from './entry-format.ts';
import type { Change, Entry, EntryFile, Opening } from './entry-format.ts';
import { formCount, gettextLocale, headerFor, singularForm } from './po-header.ts';
import { parseCatalogue, quote, type Field, type Message } from './po-syntax.ts';

interface Form {
  readonly entry: Entry;
  /** Undefined for a plural form that the file has no line for yet. */
  readonly field: Field | undefined;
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

const translationsOf = ({ fields }: Message): Field[] =>
  [...fields].filter(([word]) => word.startsWith('msgstr')).map(([, field]) => field);
const isTranslated = (message: Message): boolean => {
  const sources = ['', ...['msgid', 'msgid_plural'].map((word) => message.fields.get(word)?.value)];
  return translationsOf(message).some(({ value }) => !sources.includes(value));
};

/** `rule` is the `Plural-Forms` to give a plural its forms by. Without it, it has those of the file. */
function formsOf(message: Message, number: number, version: number, rule?: string): Form[] {
  const { fields } = message;
  const [context, singular, plural] = ['msgctxt', 'msgid', 'msgid_plural'].map(
    (word) => fields.get(word)?.value,
  );
  if (!singular?.trim()) return [];
  const notes = message.comments
    .filter(({ text }) => /^#[. ]/.test(text))
    .map(({ text }) => text.slice(2).trim());
  const comments = [...(context ? [`Context: ${context}`] : []), ...notes].filter(Boolean);
  const own = translationsOf(message);
  // A translation is never dropped, even where the rule has no place for it.
  const least = isTranslated(message) ? own.findLastIndex(({ value }) => value !== '') + 1 : 0;
  const length = rule && plural !== undefined ? Math.max(least, formCount(rule)) : own.length;
  const translations = Array.from({ length }, (_, form) => own[form]);
  const one = length === 1 ? undefined : rule ? singularForm(rule) : 0;
  const flags = flagLines(message).flatMap(({ text }) => flagsOf(text));
  return translations.map((field, form) => ({
    field,
    entry: {
      id: plural === undefined ? `${number}` : `${number}:${form}`,
      source: stringTokens(form === one ? singular : (plural ?? singular), version),
      target: stringTokens(field?.value ?? '', version),
      unnumbered: flags.some((flag) => /^(?:python|lua|go)-format$/.test(flag)),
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

/** Writes the changed forms of a message, adds those that it lacks, and removes those that it has too many. */
function messageEdits(
  message: Message,
  forms: readonly Form[],
  changes: ReadonlyMap<string, Change>,
  lineEnd: string,
): Edit[] {
  const fields = translationsOf(message);
  const { end } = fields.at(-1)!;
  const surplus = fields.length > forms.length && forms.length > 0;
  const edits = forms.flatMap(({ entry, field }, form) => {
    const { target } = changes.get(entry.id) ?? {};
    const text = quote(withBreaksOf(written(entry.source), written(target ?? [])), lineEnd);
    if (!field) return [insertion(end, `${lineEnd}msgstr[${form}] ${text}`)];
    return target ? [{ ...whole(field), text }] : [];
  });
  return surplus ? [...edits, { start: fields[forms.length - 1]!.end, end, text: '' }] : edits;
}

function openCatalogue({ name, bytes }: DocumentFile, opening: Opening): EntryFile {
  const head = headOf(bytes, 2 ** 16);
  const named = head.match(/(?<=Language: )[a-z]{2,3}(?![a-z])/gi);
  const declared = {
    encoding: /"Content-Type:[^"]*charset=([\w-]+)/i.exec(head)?.[1],
    // A header names the target's language. The sources are mostly English.
    languages: named ? [...named, 'en'] : [],
  };
  const { text, ...encoding } = decodeText(bytes, name, { declared });
  const messages = parseCatalogue(text, name);
  const header = messages.find(isHeader)?.fields.get('msgstr');
  const languageIn = (field: RegExp): string | undefined =>
    canonicalLanguage(field.exec(header?.value ?? '')?.[1] ?? '');
  const languages = {
    from: languageIn(/^X-Source-Language: *([\w-]+)/m),
    to: languageIn(/^Language: *([\w-]+)/m),
  };
  const lineEnd = lineEndOf(text);
  const body = messages.filter((message) => !isHeader(message));
  const { version, reading } = opening;
  const isOwn = languages.to && !(reading ? isTemplate(languages, reading) : opening.template);
  const target = isOwn ? languages.to : opening.to;
  const stated = /^Plural-Forms: *(nplurals *= *\d.*)/m.exec(header?.value ?? '')?.[1];
  // A template's rule is that of its source language, or none.
  const keepsRule = isOwn || !target || body.some(isTranslated);
  const rule = (keepsRule ? stated : undefined) ?? (target && gettextPluralForms(target));
  const forms = body.map((message, index) => ({
    message,
    own: formsOf(message, index + 1, version, version > 1 ? rule : undefined),
  }));
  const plurals = forms.filter(({ message }) => message.fields.has('msgid_plural'));

  function filledIn(written: string, to: string): string {
    const fits = plurals.every(({ own }) => own.length === formCount(rule!));
    const isNeeded = rule !== stated && (plurals.length > 0 || written.includes('Plural-Forms:'));
    const values = {
      ...(!isOwn && { Language: gettextLocale(to) }),
      ...(fits && isNeeded && { 'Plural-Forms': rule! }),
    };
    return headerFor(written, values, lineEnd);
  }

  function encode(edits: Edit[], to: string | undefined): Uint8Array {
    const fits = canEncode(edits.map((edit) => edit.text).join(''), encoding.encoding);
    const charset = fits ? encoding.encoding.toUpperCase() : 'UTF-8';
    // A template says CHARSET, and a file that was saved again as UTF-8 may still name its code page.
    const isNamed = charset === 'UTF-8' ? /^utf-?8$/i : /^(?!charset$)/i;
    if (header) {
      const named = text
        .slice(header.start, header.end)
        .replace(/(?<=charset=)[\w-]*/i, (old) => (isNamed.test(old) ? old : charset));
      edits.push({ ...whole(header), text: to ? filledIn(named, to) : named });
    } else if (
      to &&
      (plurals.length > 0 || edits.some((edit) => /[^\0-\x7f]/.test(`${edit.text}`)))
    ) {
      // Gettext needs a header for plurals, and for any character beyond ASCII.
      const lines = filledIn(`""${lineEnd}"Content-Type: text/plain; charset=${charset}\\n"`, to);
      edits.unshift(insertion(0, `msgid ""${lineEnd}msgstr ${lines}${lineEnd}${lineEnd}`));
    }
    return encodeText(splice(text, edits), fits ? encoding : { encoding: 'utf-8', bom: false });
  }

  return {
    format: 'Gettext PO',
    ...languages,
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
        const edits = messageEdits(message, own, changes, lineEnd);
        if (!entries.some(({ id }) => changes.has(id))) return edits;
        const states = statesAfter(entries, changes);
        const fuzzy =
          states.includes('draft') || (states.includes('new') && new Set(states).size > 1);
        return [...edits, ...fuzzyEdits(message, fuzzy, text, lineEnd)];
      });
      return encode(edits, to);
    },
  };
}

export const PO = entryFormat(['.po', '.pot'], openCatalogue);
