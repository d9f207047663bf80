import type { ProjectSettings } from '../../store/projects/settings.ts';
import { restrictSource } from '../../terms/restriction.ts';
import type { TermSource } from '../../terms/source.ts';
import type { TermbaseLibrary } from '../termbases/library.ts';

/** An enforced termbase that a project cannot read. */
export interface MissingTermbase {
  readonly id: string;
  /** The name that the project last knew it by. */
  readonly name: string | undefined;
  readonly isDamaged: boolean;
}

export interface ProjectTermbases {
  readonly sources: readonly TermSource[];
  readonly missing: readonly MissingTermbase[];
}

const isReadable = (library: TermbaseLibrary, id: string): boolean =>
  library.has(id) && !library.summary(id).fault;

/** Looks up the termbases that a project's settings name. */
export function findTermbases(
  library: TermbaseLibrary,
  { termbases, termbaseNames }: ProjectSettings,
): ProjectTermbases {
  const readable = termbases.filter(({ id }) => isReadable(library, id));
  return {
    sources: readable.map(({ id, enforced, restriction }) =>
      restrictSource(library.termSource(id, enforced), enforced ? restriction : undefined),
    ),
    missing: termbases
      .filter((used) => used.enforced && !readable.includes(used))
      .map(({ id }) => ({ id, name: termbaseNames[id], isDamaged: library.has(id) })),
  };
}

/** The names that a project should keep, so that it can say which termbase is missing. */
export function termbaseNamesOf(
  library: TermbaseLibrary,
  { termbases, termbaseNames }: ProjectSettings,
): ProjectSettings['termbaseNames'] {
  const nameOf = (id: string): string | undefined =>
    isReadable(library, id) ? library.summary(id).name : termbaseNames[id];
  const names = termbases.map(({ id }) => [id, nameOf(id)]);
  return Object.fromEntries(names.filter(([, name]) => name !== undefined));
}

/** Throws if an enforced termbase is missing, since drafting or confirming would pass over its terms. */
export function requireTermbases(project: { missingTermbases: readonly MissingTermbase[] }): void {
  const [missing] = project.missingTermbases;
  if (!missing) return;
  const which = missing.name ? `the termbase “${missing.name}”` : 'an enforced termbase';
  throw new Error(`Nothing is drafted or confirmed while ${which} cannot be read.`);
}
