import { InputError } from '../../../platform/errors.ts';
import { baseLanguage, canonicalLanguage, languageName } from '../../../text/language.ts';
import { descendants, openXml, textOf } from '../../xml.ts';
import { openZip } from '../../zip-file.ts';
import type { DocumentFile } from '../document.ts';
import { entryFormat, type EntryFile, type Opening } from './entry-format.ts';
import { returnProject } from './trados-return.ts';
import { openXliff } from './xliff.ts';

const languageOf = (path: string): string | undefined => canonicalLanguage(path.split('/', 1)[0]!);

const inFull = (language: string): Intl.Locale => new Intl.Locale(language).maximize();

/** The wanted language among these, or else its nearest variety, or else the first. */
function nearest(languages: readonly string[], to: string | undefined): string {
  const wanted = canonicalLanguage(to ?? '');
  const varieties = languages.filter((x) => wanted && baseLanguage(x) === baseLanguage(wanted));
  return (
    varieties.find((x) => inFull(x).baseName === inFull(wanted!).baseName) ??
    varieties.find((x) => inFull(x).script === inFull(wanted!).script) ??
    varieties[0] ??
    languages[0]!
  );
}

/** The items that belong to one file of the package, by the ids that its entries have in that file. */
function within<T>(path: string, byId: ReadonlyMap<string, T>): Map<string, T> {
  const own = [...byId].filter(([id]) => id.startsWith(`${path}#`));
  return new Map(own.map(([id, value]) => [id.slice(path.length + 1), value]));
}

async function openTradosPackage(
  { name, bytes }: DocumentFile,
  opening: Opening,
): Promise<EntryFile<Promise<Uint8Array>>> {
  const { reading } = opening;
  const zip = await openZip(bytes, name);
  const projectPath = zip.names.find((path) => /^[^/]+\.sdlproj$/i.test(path));
  if (!projectPath)
    throw new InputError(name, 'it is not a Trados package: it holds no .sdlproj file');
  const { xml, root: project, encode } = openXml(zip.read(projectPath), `${name}, ${projectPath}`);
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

  const targetLanguages = [...new Set(targets.map((path) => languageOf(path)!))];
  const to = reading && nearest(targetLanguages, reading.to);
  const files = targets
    .filter((path) => !to || languageOf(path) === to)
    .map((path) => ({
      path,
      file: openXliff({ name: `${name}, ${path}`, bytes: zip.read(path) }, opening),
    }));
  return {
    format: 'Trados package',
    from,
    to,
    targetLanguages,
    entries: files.flatMap(({ path, file }) =>
      file.entries.map((entry) => ({ ...entry, id: `${path}#${entry.id}` })),
    ),
    comment(comments) {
      const parts = files.flatMap(({ path, file }) => {
        const own = within(path, comments);
        return own.size > 0 ? [[path, file.comment(own)] as const] : [];
      });
      return zip.rewrite(new Map(parts));
    },
    async write(changes, options) {
      const parts = new Map<string, Uint8Array>();
      for (const { path, file } of files) {
        const own = within(path, changes);
        if (own.size === 0) continue;
        const language = languageOf(path)!;
        if (targetLanguages.length > 1 && baseLanguage(language) !== baseLanguage(options.to)) {
          const cause = `this file is for ${languageName(language)}, but the translation is in ${languageName(options.to)}`;
          const advice = 'Open the package again, in one of its own languages';
          throw new InputError(name, `${cause}. ${advice}`, path);
        }
        parts.set(path, file.write(own, options));
      }
      if (parts.size === 0 && !/\.sdlrpx$/i.test(options.name ?? '')) return bytes;
      if (/\.sdlppx$/i.test(options.name ?? '')) return zip.rewrite(parts);
      const own = new Set([
        from,
        nearest(targetLanguages, options.to),
        ...[...parts.keys()].map(languageOf),
      ]);
      parts.set(projectPath, encode(returnProject(xml, project, (language) => own.has(language))));
      const folders = [from, ...targetLanguages];
      const isReturned = (path: string): boolean =>
        folders.includes(languageOf(path)) ? own.has(languageOf(path)) : !/^reports\//i.test(path);
      return zip.rewrite(parts, isReturned);
    },
  };
}

export const TRADOS_PACKAGE = entryFormat(['.sdlppx', '.sdlrpx'], openTradosPackage);
