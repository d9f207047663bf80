import { existsSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { app } from 'electron';
import type { DocumentFacts } from '../api/projects.ts';
import { resourcePath } from '../platform/paths.ts';
import { DEFAULT_SETTINGS, type ProjectSettings } from '../store/projects/settings.ts';
import { projectPath } from '../workbench/projects/folders.ts';
import { runProjectJob } from '../workbench/projects/jobs.ts';
import { findKnownDocument } from '../workbench/projects/known-documents.ts';
import { listProjects } from '../workbench/projects/library.ts';
import type { Host } from './host.ts';
import { changeSettings, readSettings } from './settings.ts';

const EXAMPLE_PAIR = { from: 'en', to: 'de' };

type NewSettings = Partial<ProjectSettings> & Pick<ProjectSettings, 'name' | 'pair'>;

function createProject(host: Host, wanted: NewSettings, paths: string[]): Promise<string> {
  const settings = { ...DEFAULT_SETTINGS, ...wanted };
  return host.tasks.run(`Opening ${settings.name}`, (controls) =>
    runProjectJob('create', { settings, paths }, controls),
  );
}

export async function unpackProject(host: Host, path: string): Promise<string> {
  const id = await host.tasks.run(`Opening ${basename(path)}`, (controls) =>
    runProjectJob('unpack', path, controls),
  );
  host.emit('termbases.changed', null);
  host.emit('memories.changed', null);
  return id;
}

const stillThere = (id: string | null): string | undefined =>
  id !== null && existsSync(projectPath(id)) ? id : undefined;

export async function exampleProject(host: Host): Promise<string> {
  const made = stillThere(readSettings().exampleProject);
  if (made) return made;
  const name = 'Pump glossary';
  const glossary = resourcePath('examples', 'pump-glossary.csv');
  const termbase =
    host.termbases.list().find((each) => each.name === name) ??
    (await host.termbases.importFile(glossary, { pair: EXAMPLE_PAIR, name })).termbase;
  const termbases = [{ id: termbase.id, enforced: true }];
  const settings = { name: 'Pump manual', client: 'Example', pair: EXAMPLE_PAIR, termbases };
  const id = await createProject(host, settings, [resourcePath('examples', 'pump-manual.docx')]);
  changeSettings({ exampleProject: id });
  return id;
}

/** What the user must know before documents become a new project. */
export async function inspectDocuments(
  host: Host,
  paths: readonly string[],
): Promise<DocumentFacts> {
  const { projects } = listProjects();
  const revisions = paths.flatMap((path, index) => {
    const known = findKnownDocument(projects, path);
    return known?.isChanged ? { ...known, index } : [];
  });
  const path = paths.find((each) => /\.sdl[pr]px$/i.test(each));
  if (!path) return { revisions };
  const languages = await host.tasks.run(`Reading ${basename(path)}`, (controls) =>
    runProjectJob('packageLanguages', { path, pair: readSettings().pair }, controls),
  );
  return { revisions, languages };
}

/**
 * The project for a document that a command line names, which is made if need be. Undefined if the
 * user has to choose: the document revises a project's file, or has several target languages.
 */
export async function projectForDocument(host: Host, path: string): Promise<string | undefined> {
  if (path.toLowerCase().endsWith('.intarsia')) return unpackProject(host, path);
  app.addRecentDocument(path);
  const { projects } = listProjects();
  const known = findKnownDocument(projects, path);
  if (known?.isChanged) return undefined;
  if (known?.isSamePath) return known.projectId;
  const { languages } = await inspectDocuments(host, [path]);
  if (languages && languages.targets.length > 1) return undefined;
  const pair = projects[0]?.settings.pair ?? readSettings().pair;
  return createProject(host, { name: parse(path).name, pair }, [path]);
}

/** The project that was open last. The example is opened only if there is none. */
export async function projectToResume(
  host: Host,
  wantsExample: boolean,
): Promise<string | undefined> {
  return (
    stillThere(readSettings().lastProject) ?? (wantsExample ? exampleProject(host) : undefined)
  );
}
