import { InputError } from '../../../platform/errors.ts';
import { baseLanguage, canonicalLanguage } from '../../../text/language.ts';
import { decodeXml, descendants, encodeXml, parseXml, textOf } from '../../xml.ts';
import { openZip } from '../../zip.ts';
import type { DocumentFile } from '../document.ts';
import { attributesEdit, splice } from '../splice.ts';
import { entryFormat, type EntryFile } from './entry-format.ts';
import { openXliff } from './xliff.ts';

const languageOf = (path: string): string | undefined => canonicalLanguage(path.split('/', 1)[0]!);

/** The files of the wanted language, or else of another variety of it, or else all. */
function inLanguage(paths: readonly string[], to: string | undefined): readonly string[] {
  const exact = paths.filter((path) => languageOf(path) === to);
  const related = paths.filter(
    (path) => to && baseLanguage(languageOf(path)!) === baseLanguage(to),
  );
  return [exact, related].find((found) => found.length > 0) ?? paths;
}

function openTradosPackage({ name, bytes }: DocumentFile, to?: string): EntryFile {
  const zip = openZip(bytes, name);
  const projectPath = zip.names.find((path) => /^[^/]+\.sdlproj$/i.test(path));
  if (!projectPath)
    throw new InputError(name, 'it is not a Trados package: it holds no .sdlproj file');
  const { text: xml, ...encoding } = decodeXml(zip.read(projectPath), `${name}, ${projectPath}`);
  const project = parseXml(xml, `${name}, ${projectPath}`);
  const direction = descendants(project, 'LanguageDirection')[0]?.attributes.SourceLanguageCode;
  const from = canonicalLanguage(
    textOf(descendants(project, 'SourceLanguageCode')[0]) || (direction ?? ''),
  );
  const reference = descendants(project, 'ProjectFile')
    .filter(({ attributes }) => attributes.Role === 'Reference')
    .flatMap((file) => descendants(file, 'FileVersion'))
    .map(({ attributes }) => attributes.PhysicalPath?.replaceAll('\\', '/'));
  const targets = zip.names.filter(
    (path) =>
      /\.sdlxliff$/i.test(path) &&
      ![undefined, from].includes(languageOf(path)) &&
      !reference.includes(path),
  );
  if (targets.length === 0)
    throw new InputError(name, 'the package holds no SDLXLIFF file in a target language');

  const files = inLanguage(targets, to).map((path) => ({
    path,
    file: openXliff({ name: `${name}, ${path}`, bytes: zip.read(path) }),
  }));
  const languages = new Set(files.map(({ path }) => languageOf(path)));
  return {
    format: 'Trados package',
    from,
    to: languages.size === 1 ? [...languages][0] : undefined,
    entries: files.flatMap(({ path, file }) =>
      file.entries.map((entry) => ({ ...entry, id: `${path}#${entry.id}` })),
    ),
    write(changes, options) {
      const parts = new Map<string, Uint8Array>();
      for (const { path, file } of files) {
        const own = file.entries.flatMap(({ id }) => {
          const change = changes.get(`${path}#${id}`);
          return change ? [[id, change] as const] : [];
        });
        if (own.length > 0) parts.set(path, file.write(new Map(own), options));
      }
      if (parts.size === 0 && !/\.sdlrpx$/i.test(options.name ?? '')) return bytes;
      if (!/\.sdlppx$/i.test(options.name ?? '')) {
        const edit = attributesEdit(xml, project, { PackageType: 'ReturnPackage' });
        parts.set(projectPath, encodeXml(splice(xml, [edit]), encoding));
      }
      return zip.rewrite(parts);
    },
  };
}

export const TRADOS_PACKAGE = entryFormat(['.sdlppx', '.sdlrpx'], openTradosPackage);
