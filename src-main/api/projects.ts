import { z } from 'zod';
import type { FindingKind } from '../checks/finding.ts';
import { ADDRESSES, type AddressRules } from '../languages/address.ts';
import type { ProjectFile } from '../store/projects/files.ts';
import type { ProjectSettings } from '../store/projects/settings.ts';
import type { MemorySummary } from '../workbench/memories/library.ts';
import type { Backup } from '../workbench/projects/backups.ts';
import type { TableSample } from '../formats/documents/tables/preview.ts';
import type { DeletedProject } from '../workbench/projects/bin.ts';
import type { KnownDocument } from '../workbench/projects/known-documents.ts';
import type { ProjectSummary } from '../workbench/projects/library.ts';
import type { FoundMarkup } from '../workbench/projects/markup-preview.ts';
import type { PackageLanguages } from '../workbench/projects/package-languages.ts';
import type { UnusableProject } from '../workbench/projects/recovery.ts';
import type { TermbaseSummary } from '../workbench/termbases/library.ts';
import { draftSource } from './drafts.ts';
import { chosenFile, languageCode, request, type ChosenFile } from './request.ts';
import { restriction } from './termbases.ts';

/** The open project, as the window knows it. */
export interface ProjectView {
  readonly id: string;
  readonly settings: ProjectSettings;
  readonly files: readonly ProjectFile[];
  readonly lastSegment: number | null;
  /** Absent if drafts for its languages have no form of address to choose. */
  readonly addressExamples?: AddressRules['examples'] | undefined;
}

/** What is known of some documents before they become a project. */
export interface DocumentFacts {
  /** The projects' files that the documents are changed versions of. `index` names the document. */
  readonly revisions: readonly (KnownDocument & { readonly index: number })[];
  /** The languages of the first Trados package among them. */
  readonly languages?: PackageLanguages;
}

export const CHECK_NAMES: Readonly<Record<FindingKind, string>> = {
  'missing-term': 'Missing terms',
  'forbidden-term': 'Forbidden terms',
  tag: 'Tags',
  placeholder: 'Placeholders',
  fact: 'Facts',
  omission: 'Omissions',
  number: 'Numbers',
  punctuation: 'Punctuation',
  space: 'Spaces',
  empty: 'Empty targets',
  untranslated: 'Untranslated text',
  inconsistent: 'Inconsistencies',
  length: 'Length',
  unedited: 'Unedited machine output',
  'fuzzy-match': 'Unedited fuzzy matches',
  'term-fit': 'Terms that fit badly',
  'repeated-text': 'Repeated text',
  machine: 'Other warnings of the machine',
  spelling: 'Spelling',
};

/** Terms, tags and facts are what a delivery guarantees: they can be waived one by one, not turned off. */
export const OPTIONAL_CHECKS = [
  'placeholder',
  'omission',
  'number',
  'punctuation',
  'space',
  'untranslated',
  'inconsistent',
  'length',
  'unedited',
  'spelling',
] as const satisfies FindingKind[];

const libraryId = z.string().max(200);
const projectId = z.uuid();

const column = z.string().trim().min(1).max(200);
const columns = z.object({ source: column, target: column });
const settingsShape = z.object({
  name: z.string().trim().min(1).max(300),
  client: z.string().trim().max(300),
  deadline: z.iso.date().nullable(),
  termbases: z
    .array(z.object({ id: libraryId, enforced: z.boolean(), restriction: restriction.optional() }))
    .max(100),
  memories: z.array(libraryId).max(100),
  model: z.string().max(100).nullable(),
  address: z.enum(ADDRESSES).nullable(),
  pretranslate: z.boolean(),
  goodMatch: z.int().min(50).max(101),
  skippedChecks: z.array(z.enum(OPTIONAL_CHECKS)).max(100),
  abbreviations: z.array(z.string().max(50)).max(1000),
  hidden: z.boolean(),
  markup: z.boolean(),
  patterns: z.array(z.string().max(1000)).max(100),
  columns: columns.nullable(),
});
export type SettingsChange = Partial<z.infer<typeof settingsShape>>;

const pair = z.object({ from: languageCode, to: languageCode });
const documents = z.array(chosenFile).min(1).max(1000);
/** The columns of each document. With false it is no bilingual table, and with null the settings decide. */
const tables = z
  .array(columns.or(z.literal(false)).nullable())
  .max(1000)
  .optional();

export const projectRequests = {
  'projects.list': request(z.void()).answers<{
    projects: readonly ProjectSummary[];
    faults: readonly UnusableProject[];
  }>(),
  /** The termbases and memories that a project can use, with those that are pending. */
  'projects.library': request(z.void()).answers<{
    termbases: TermbaseSummary[];
    memories: MemorySummary[];
  }>(),
  'projects.extensions': request(z.void()).answers<readonly string[]>(),
  'projects.inspect': request(documents).answers<DocumentFacts>(),
  /** For each CSV or Excel file, whether it is a glossary. */
  'projects.findGlossaries': request(z.object({ documents, pair })).answers<boolean[]>(),
  'projects.sampleTables': request(z.object({ documents, pair })).answers<
    (TableSample | undefined)[]
  >(),
  /** What an import would turn into tags. A later call cancels an earlier one. */
  'projects.previewMarkup': request(
    settingsShape
      .pick({ hidden: true, markup: true, patterns: true })
      .extend({ pair, tables, documents: z.array(chosenFile).max(1000) }),
  ).answers<FoundMarkup[]>(),
  /** Creates a project and opens it. */
  'projects.create': request(
    z.object({
      settings: settingsShape.extend({ drafts: draftSource }).partial().required({ name: true }),
      pair,
      documents,
      tables,
    }),
  ).answers(),
  'projects.open': request(projectId).answers(),
  'projects.example': request(z.void()).answers(),
  /**
   * Opens what the command line named, or else the project that was open last. If the user has to
   * decide what becomes of a document, nothing is opened and the answer is that document.
   */
  'projects.resume': request(z.void()).answers<ChosenFile | undefined>(),
  /** Moves a project to the bin, and answers with its name. */
  'projects.remove': request(projectId).answers<string>(),
  'bin.list': request(z.void()).answers<DeletedProject[]>(),
  'bin.restore': request(projectId).answers(),
  'bin.delete': request(z.array(projectId)).answers(),
  /** Puts its newest backup in the place of a damaged project, and opens it. */
  'projects.recover': request(projectId).answers<Backup>(),
  'projects.setAside': request(projectId).answers(),
  /** An imported termbase or memory is pending until a project's settings name it. */
  'projects.importTermbase': request(z.object({ file: chosenFile, pair })).answers<{
    id: string;
    enforced: boolean;
    /** What was skipped or assumed. */
    remarks: string[];
  }>(),
  'projects.importMemory': request(chosenFile).answers<string>(),
  /** Deletes the pending imports, and cancels a project that is being created. */
  'projects.discardImports': request(z.void()).answers(),
  /** Makes a new project of one that was saved as one file, and opens it. */
  'projects.unpack': request(chosenFile).answers(),
  'backups.list': request(z.void()).answers<Backup[]>(),
  'backups.make': request(z.void()).answers(),
  /** Restores a backup beside the project that it is of, and opens it. */
  'backups.restore': request(z.string().max(200)).answers(),

  'project.change': request(settingsShape.partial()).answers(),
  'project.pack': request(z.object({ to: chosenFile, wholeMemories: z.boolean() })).answers(),
};

export interface ProjectEvents {
  /** A project was opened or closed, or its settings or files changed. */
  'project.changed': ProjectView | null;
  /** The app was started again with a file, which `projects.resume` will open. */
  'project.requested': null;
  /** The open project was found to be damaged. */
  'project.damaged': UnusableProject;
  /** Why the automatic backup could not be made. */
  'backups.failed': string;
}
