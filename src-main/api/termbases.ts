import { z } from 'zod';
import { EXPORT_FORMATS } from '../formats/termbases/export-formats.ts';
import type { Edit } from '../store/termbase/history.ts';
import type { Concept, Term } from '../terms/concept.ts';
import type { Interpretation } from '../terms/interpretation.ts';
import type { ConceptPage, ConceptRecord } from '../workbench/termbases/browse.ts';
import type { DescribedEdit, Filters } from '../workbench/termbases/browse.ts';
import type { Candidate } from '../workbench/termbases/candidates.ts';
import type { ImportConflict } from '../workbench/termbases/conflicts.ts';
import type { TermParadigm } from '../workbench/termbases/corrections.ts';
import type { DocumentTerm } from '../workbench/termbases/document-terms.ts';
import type { Saved } from '../workbench/termbases/edits.ts';
import type { Usage } from '../workbench/termbases/evidence.ts';
import type { Hit } from '../workbench/termbases/hits.ts';
import type { ExportReport } from '../workbench/termbases/export.ts';
import type { Health } from '../workbench/termbases/health.ts';
import type { ImportPlan } from '../workbench/termbases/import-plan.ts';
import type { Inbox } from '../workbench/termbases/inbox.ts';
import type { Preferences } from '../workbench/termbases/preferences.ts';
import type { ImportReport } from '../workbench/termbases/import.ts';
import type { TermbaseSummary } from '../workbench/termbases/library.ts';
import type { FilePreview } from '../workbench/termbases/preview.ts';
import { chosenFile, languageCode, request } from './request.ts';

export const TERM_STATUSES = ['preferred', 'admitted', 'deprecated', 'forbidden'] as const;
export const PARTS_OF_SPEECH = ['noun', 'verb', 'adjective', 'adverb', 'name', 'other'] as const;
export const PROCESS_STATUSES = ['proposed', 'in review', 'approved', 'rejected'] as const;
export const GENDERS = ['masculine', 'feminine', 'neuter'] as const;

/** The most concepts that a search lists. */
export const MAX_LISTED = 1000;

const id = z.string().max(64);
const name = z.string().trim().min(1).max(200);
const line = z.string().max(2000);
const prose = z.string().max(1_000_000);
const list = <T extends z.ZodType>(item: T, most = 10_000) => z.array(item).max(most).readonly();
const pair = z.object({ from: languageCode, to: languageCode });
const status = z.enum(TERM_STATUSES);
const partOfSpeech = z.enum(PARTS_OF_SPEECH);
const reliability = z.literal([1, 2, 3, 4]);
const extra = list(z.object({ name: prose, value: prose })).optional();

const term = z.object({
  language: languageCode,
  text: line,
  status,
  partOfSpeech: partOfSpeech.optional(),
  gender: z.enum(GENDERS).optional(),
  caseSensitive: z.boolean().optional(),
  reliability: reliability.optional(),
  context: prose.optional(),
  note: prose.optional(),
  source: prose.optional(),
  forms: list(line).optional(),
  extra,
});

const newConcept = z.object({
  terms: list(term),
  domains: list(prose).optional(),
  definition: prose.optional(),
  note: prose.optional(),
  doNotTranslate: z.boolean().optional(),
  extra,
});
const concept = newConcept.extend({ id: line });

const search = z.object({
  text: line.optional(),
  language: languageCode.optional(),
  status: status.optional(),
  minReliability: reliability.optional(),
  domain: line.optional(),
  origin: line.optional(),
  inProse: z.boolean().optional(),
  process: z.enum(PROCESS_STATUSES).optional(),
  missing: z.enum(['definition', 'domain', 'context', 'partOfSpeech', 'translation']).optional(),
  changedSince: z.int().optional(),
  prefer: list(languageCode, 2).optional(),
});

export const restriction = z.object({
  onlyPreferred: z.boolean().optional(),
  region: line.optional(),
  customer: line.optional(),
  leftOut: list(line, 100_000).optional(),
});

const bulkChange = z.object({
  language: languageCode.optional(),
  status: status.optional(),
  partOfSpeech: partOfSpeech.optional(),
  reliability: reliability.optional(),
  caseSensitive: z.boolean().optional(),
  doNotTranslate: z.boolean().optional(),
  addDomain: line.optional(),
  removeDomain: line.optional(),
});

const column = z.object({
  role: z.enum(['term', 'field', 'language', 'id', 'term-fields', 'concept-fields', 'ignore']),
  language: languageCode.optional(),
  name: prose.optional(),
});

const readOptions = z.object({
  pair: pair.optional(),
  layout: z
    .object({ start: z.int().min(0).max(100), hasHeader: z.boolean(), columns: list(column) })
    .optional(),
});

const importOptions = readOptions.extend({
  into: id.optional(),
  name: name.optional(),
  languages: list(languageCode).optional(),
  domains: list(line).optional(),
  minReliability: reliability.optional(),
  removeMissing: z.boolean().optional(),
  takeTheirs: list(z.int(), 1_000_000).optional(),
});

export interface Imported {
  readonly termbase: TermbaseSummary;
  readonly report: ImportReport;
}

export interface TermsInProject {
  readonly terms: readonly DocumentTerm[];
  /** The project's termbases, by how it uses them. */
  readonly enforced: readonly string[];
  readonly reference: readonly string[];
}

export const termbaseRequests = {
  'termbases.list': request(z.void()).answers<TermbaseSummary[]>(),
  'termbases.create': request(name).answers<TermbaseSummary>(),
  'termbases.rename': request(z.object({ id, name })).answers(),
  'termbases.remove': request(id).answers(),
  'termbases.restore': request(id).answers(),
  'termbases.restoreBackup': request(id).answers(),

  'termbases.preview': request(readOptions.extend({ file: chosenFile })).answers<FilePreview>(),
  'termbases.import': request(importOptions.extend({ file: chosenFile })).answers<Imported>(),
  /** Answers with what an import would change, or null if the termbase is too large to try it. */
  'termbases.plan': request(
    importOptions.extend({ file: chosenFile, into: id }),
  ).answers<ImportPlan | null>(),
  /** A review workbook of the waiting terms also marks them as in review. */
  'termbases.export': request(
    z.object({
      id,
      file: chosenFile,
      format: z.enum(EXPORT_FORMATS),
      pair,
      scope: z.union([list(line, MAX_LISTED), search]).optional(),
      onlyPending: z.boolean().optional(),
    }),
  ).answers<ExportReport>(),

  'termbases.inbox': request(id).answers<Inbox>(),
  'termbases.review': request(
    z.object({
      id,
      terms: list(z.object({ conceptId: line, termKey: id })),
      status: z.enum(['approved', 'rejected']),
    }),
  ).answers<Edit | null>(),
  'termbases.preferences': request(id).answers<Preferences>(),
  'termbases.setPreferences': request(
    z.object({
      id,
      enforcesProposed: z.boolean().optional(),
      searches: list(z.object({ name, search }), 200).optional(),
      fields: list(
        z.object({ name, level: z.enum(['concept', 'language', 'term']), values: list(line) }),
        200,
      ).optional(),
    }),
  ).answers(),

  'termbases.filters': request(id).answers<Filters>(),
  /** `indexing` are the languages of the search that are still being indexed. */
  'termbases.search': request(
    z.object({ id, search, limit: z.int().min(1).max(MAX_LISTED) }),
  ).answers<ConceptPage & { indexing: string[] }>(),
  'termbases.concept': request(z.object({ id, conceptId: line })).answers<ConceptRecord | null>(),
  'termbases.health': request(z.object({ id, pair })).answers<Health>(),

  'termbases.add': request(
    z.object({ id, concept: newConcept, origin: name.optional() }),
  ).answers<Saved>(),
  /** `base` is the concept as it was when the edit began. */
  'termbases.save': request(z.object({ id, concept, base: concept })).answers<Saved>(),
  'termbases.previewMerge': request(z.object({ id, ids: list(line, 100) })).answers<{
    before: Concept[];
    after: Concept;
  }>(),
  /** These two answer with the edit, or null if nothing changed. */
  'termbases.merge': request(z.object({ id, ids: list(line, 100) })).answers<Edit | null>(),
  'termbases.bulk': request(
    z.object({
      id,
      scope: z.union([list(line, MAX_LISTED), search]),
      change: z.union([z.literal('delete'), bulkChange]),
    }),
  ).answers<Edit | null>(),
  'termbases.history': request(id).answers<DescribedEdit[]>(),
  'termbases.undo': request(z.object({ id, edit: z.int(), undone: z.boolean() })).answers(),

  'termbases.conflicts': request(id).answers<ImportConflict[]>(),
  'termbases.decide': request(
    z.object({ id, conceptId: line, side: z.enum(['ours', 'theirs']) }),
  ).answers(),

  /** Answers with the name by which a field shows the picture. */
  'termbases.attachPicture': request(z.object({ id, file: chosenFile })).answers<string>(),
  /** Answers with a `data:` URL. */
  'termbases.picture': request(z.object({ id, name: line })).answers<string | null>(),

  /** Answers with what each of the concept's terms means. */
  'termbases.interpret': request(concept).answers<Interpretation[]>(),
  'termbases.paradigm': request(term).answers<TermParadigm>(),
  /** Returns the term with the correction, or without any if there is no cell. Stores nothing. */
  'termbases.correct': request(
    z.object({
      term,
      cell: z
        .object({ row: z.int().min(0), column: z.int().min(0), forms: list(line, 200) })
        .optional(),
    }),
  ).answers<Term>(),

  'termbases.extract': request(
    z.object({
      id,
      pair,
      from: z.union([
        z.literal('project'),
        z.object({ file: chosenFile }),
        z.object({ memory: id }),
      ]),
    }),
  ).answers<Candidate[]>(),
  'termbases.reject': request(
    z.object({ id, language: languageCode, text: line, rejected: z.boolean() }),
  ).answers(),

  'termbases.evidence': request(z.object({ id, conceptId: line, pair })).answers<Usage[]>(),
  /** What a termbase would enforce in the open project. */
  'termbases.hits': request(z.object({ id, restriction })).answers<Hit[]>(),
  'termbases.inProject': request(z.void()).answers<TermsInProject>(),
  'termbases.promote': request(
    z.object({ from: id, conceptId: line, term: line, pair, id }),
  ).answers<Saved>(),
};
