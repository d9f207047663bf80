import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import type { Columns, DocumentFile } from '../../src-main/formats/documents/document.ts';
import { readDocument } from '../../src-main/formats/documents/index.ts';
import { isZip, openZip } from '../../src-main/formats/zip-file.ts';
import { InputError } from '../../src-main/platform/errors.ts';
import { drafted, exported, inCapitals } from './samples.ts';

/** A whole number below the limit. */
type Random = (limit: number) => number;

function seeded(seed: string): Random {
  let count = 0;
  return (limit) => createHash('md5').update(`${seed} ${count++}`).digest().readUInt32LE() % limit;
}

const VALUES = ['', '0', '-1', '4294967296', 'NaN', '__proto__', 'constructor', '../x', 'a b', '%'];
const SCRAPS = [
  ...'<>&"\'\\{}[]()*_`$%#|\n\r\t'.split(''),
  ...['\n\n', '<!--', '<b>', '</p>', '&#0;', '&#x1E;', '\ufffc', '\uf8fe', '![', '](', '-->', '😀'],
];
/** Elements without elements in them, and those with one level of such. */
const LEAF = /<[\w:]+[^<>]*\/>|<([\w:]+)[^<>]*>[^<]*<\/\1>/g;
const TWIG = /<([\w:]+)[^<>/]*>(?:<[^<>]*\/>|<([\w:]+)[^<>]*>[^<]*<\/\2>|[^<]){1,200}?<\/\1>/g;

/** Most changes leave XML well-formed, so that they reach the code behind the parser. */
function damageText(text: string, random: Random): string {
  const oneOf = <T>(list: readonly T[]): T | undefined => list[random(list.length || 1)];
  const find = (pattern: RegExp): RegExpExecArray | undefined => oneOf([...text.matchAll(pattern)]);
  const change = (pattern: RegExp, replace: (found: string) => string): string => {
    const { 0: found, index } = find(pattern) ?? find(/.+/g) ?? { 0: '', index: 0 };
    return text.slice(0, index) + replace(found) + text.slice(index + found.length);
  };
  const element = oneOf([LEAF, TWIG])!;
  const at = random(text.length + 1);
  return oneOf([
    () => change(element, () => ''),
    () => change(element, (found) => found + found),
    () => change(element, (found) => found + (find(LEAF)?.[0] ?? '')),
    () => change(element, (found) => found.replace(/>[^]*</, `>${find(TWIG)?.[0] ?? ''}<`)),
    () => change(element, (found) => found.replace(/\/?>[^]*/, '/>')),
    () => change(/ [\w:-]+="[^"]*"/g, () => ''),
    () => change(/(?<==")[^"]*(?=")/g, () => oneOf(VALUES)!),
    () => text.slice(0, at) + oneOf(SCRAPS)! + text.slice(at),
    () => text.slice(0, at) + text.slice(at + random(20)),
  ])!();
}

/** The file with up to three changes to its text, or to that of one of its parts. */
export async function damaged(file: DocumentFile, seed: number): Promise<DocumentFile> {
  const { name, bytes } = file;
  const random = seeded(`${name} ${seed}`);
  function damage(content: Uint8Array): Uint8Array {
    // The other bytes of a PDF, or of a file in a code page, stay as they are.
    const encoding = isUtf8(content) ? 'utf8' : 'latin1';
    let text = Buffer.from(content).toString(encoding);
    for (let left = random(3); left >= 0; left--) text = damageText(text, random);
    return Buffer.from(text, encoding);
  }
  if (!isZip(bytes)) return { ...file, bytes: damage(bytes) };
  const zip = await openZip(bytes, name);
  const parts = zip.names.filter((part) => /\.(?:xml|rels|sdlproj|sdlxliff)$/.test(part));
  const withText = parts.filter((part) =>
    /<(?:\w:t|t|c|text:p|source|Content)\b/.test(`${zip.read(part)}`),
  );
  const choice = random(4) > 0 && withText.length > 0 ? withText : parts;
  const part = choice[random(choice.length)]!;
  return { name, bytes: await zip.rewrite(new Map([[part, damage(zip.read(part))]])) };
}

/** Reads and exports the file. Throws any error but one that tells the user what is wrong. */
export async function outcomeOf(
  file: DocumentFile,
  columns?: Columns,
): Promise<'exported' | 'unreadable' | 'unwritable'> {
  let step: 'unreadable' | 'unwritable' = 'unreadable';
  try {
    const { segments } = await readDocument(file, { from: 'en', to: 'de', columns });
    step = 'unwritable';
    await exported(file, drafted(segments, inCapitals));
    return 'exported';
  } catch (error) {
    if (error instanceof InputError && error.message.startsWith(file.name)) return step;
    throw error;
  }
}
