import type { ProjectSettings } from '../../store/projects/settings.ts';
import { restrictSource } from '../../terms/restriction.ts';
import type { TermSource } from '../../terms/source.ts';
import type { Indexing } from '../termbases/indexer.ts';
import type { TermbaseLibrary } from '../termbases/library.ts';

/** A termbase whose terms a project cannot find, or not all of them. */
export interface MissingTermbase {
  readonly id: string;
  /** The name that the project last knew it by. */
  readonly name: string | undefined;
  readonly isDamaged: boolean;
  /** Set if it only waits for the source language to be indexed. */
  readonly indexing?: Indexing;
  readonly enforced: boolean;
}

export interface ProjectTermbases {
  readonly sources: readonly TermSource[];
  /** The enforced ones that cannot be read, and all that are being indexed. */
  readonly missing: readonly MissingTermbase[];
}

const isReadable = (library: TermbaseLibrary, id: string): boolean =>
  library.has(id) && !library.summary(id).fault;

/** Looks up the termbases that a project's settings name. */
export function findTermbases(
  library: TermbaseLibrary,
  { termbases, termbaseNames, pair }: ProjectSettings,
): ProjectTermbases {
  const readable = termbases.filter(({ id }) => isReadable(library, id));
  return {
    sources: readable.map(({ id, enforced, restriction }) =>
      restrictSource(library.termSource(id, enforced), enforced ? restriction : undefined),
    ),
    missing: termbases.flatMap((used): MissingTermbase | [] => {
      const { id, enforced } = used;
      if (!readable.includes(used)) {
        return enforced
          ? { id, name: termbaseNames[id], isDamaged: library.has(id), enforced }
          : [];
      }
      const indexing = library.index(id, pair.from);
      return indexing
        ? { id, name: library.summary(id).name, isDamaged: false, indexing, enforced }
        : [];
    }),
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
  const state = missing.indexing ? 'is being indexed' : 'cannot be read';
  throw new Error(`Nothing is drafted or confirmed while ${which} ${state}.`);
}
