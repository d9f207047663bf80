import { InputError } from '../../../platform/errors.ts';
import { canonicalLanguage } from '../../../text/language.ts';
import { openXml, parseXml, type XmlElement } from '../../xml.ts';
import type { DocumentFile } from '../document.ts';
import { splice } from '../splice.ts';
import { entryFormat, type EntryFile, type Opening } from './entry-format.ts';
import { memoqDialect } from './memoq.ts';
import { phraseDialect } from './phrase.ts';
import { withSegments } from './trados-segments.ts';
import { tradosDialect } from './trados.ts';
import { readXliff1, standardDialect, type Dialect } from './xliff-1.ts';
import { readXliff2 } from './xliff-2.ts';

const TRADOS = /sdl\.com\/FileTypes\/SdlXliff/;

/** The tool is known by its namespace, since files are often renamed to `.xlf`. */
function prefixFor({ attributes }: XmlElement, namespace: RegExp): string | undefined {
  const found = Object.entries(attributes).find(
    ([name, uri]) => name.startsWith('xmlns:') && namespace.test(uri),
  );
  return found && `${found[0].slice('xmlns:'.length)}:`;
}

function dialectOf(xml: string, root: XmlElement): Dialect {
  const [sdl, mq, m] = [TRADOS, /^MQXliff$/, /memsource\.com\/mxlf/].map((namespace) =>
    prefixFor(root, namespace),
  );
  if (sdl) return tradosDialect(xml, root, sdl);
  if (mq) return memoqDialect(xml, mq);
  return m ? phraseDialect(xml, root, m) : standardDialect(xml);
}

export function openXliff(
  { name, bytes }: DocumentFile,
  { template, version }: Opening,
): EntryFile {
  const file = openXml(bytes, name);
  if (file.root.local !== 'xliff')
    throw new InputError(name, `it is not XLIFF: its root element is <${file.root.name}>`);
  const sdl = prefixFor(file.root, TRADOS);
  const segmented = sdl && withSegments(file.xml, file.root, sdl);
  const { xml, root } = segmented ? { xml: segmented, root: parseXml(segmented, name) } : file;
  const isSecond = root.attributes.version?.startsWith('2') ?? 'srcLang' in root.attributes;
  const { edits, commentEdits, from, to, ...content } = isSecond
    ? readXliff2(xml, root, version > 1)
    : readXliff1(xml, root, { ...dialectOf(xml, root), hasIslands: version > 1 });
  return {
    ...content,
    from: from && canonicalLanguage(from),
    to: to && canonicalLanguage(to),
    write: (changes, options) =>
      changes.size === 0
        ? bytes
        : file.encode(splice(xml, edits(changes, options.to, template ?? false))),
    comment: (comments) => file.encode(splice(xml, commentEdits(comments))),
  };
}

export const XLIFF = entryFormat(['.xlf', '.xliff', '.sdlxliff', '.mqxliff', '.mxliff'], openXliff);
