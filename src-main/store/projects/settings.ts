import type { Columns } from '../../formats/documents/document.ts';
import type { FindingKind } from '../../checks/finding.ts';
import { type Address, ADDRESSES } from '../../languages/address.ts';
import { isRestriction, type Restriction } from '../../terms/restriction.ts';
import type { LanguagePair } from '../../text/language.ts';
import { statement, type Database } from '../database.ts';
import { damaged } from '../faults.ts';

/**
 * Where drafts come from: our own model, the file's own targets, or a server. Naming a server sends
 * nothing to it. The consent and the key are kept outside the project.
 */
export type DraftSource =
  | { readonly kind: 'own' | 'file' | 'deepl' }
  | { readonly kind: 'openai'; readonly url: string; readonly model: string };

export interface ProjectSettings {
  readonly name: string;
  readonly client: string;
  readonly pair: LanguagePair;
  /** A day, as `2027-01-31`. */
  readonly deadline: string | null;
  /** Best first. */
  readonly termbases: readonly {
    readonly id: string;
    readonly enforced: boolean;
    readonly restriction?: Restriction | undefined;
  }[];
  /** The names of those termbases by id, as they were when last seen. */
  readonly termbaseNames: Readonly<Record<string, string>>;
  /** The memories consulted besides the project's own. */
  readonly memories: readonly string[];
  readonly drafts: DraftSource;
  /** The name of the model that it was started with. Null until there is one. */
  readonly model: string | null;
  /** Null follows the memories. */
  readonly address: Address | null;
  /** Whether empty segments are filled in the background. */
  readonly pretranslate: boolean;
  /** The least match, in per cent, that pre-translation prefers to the machine. */
  readonly goodMatch: number;
  readonly skippedChecks: readonly FindingKind[];
  /** Words with a full stop that end no sentence in the files added from now on. */
  readonly abbreviations: readonly string[];
  /** Whether the files added from now on offer their hidden text, slides and sheets too. */
  readonly hidden: boolean;
  /** Whether markup within their text becomes tags, and the user's regular expressions for more. */
  readonly markup: boolean;
  readonly patterns: readonly string[];
  /** The columns of its CSV, Excel and Word files, if those are bilingual tables. */
  readonly columns: Columns | null;
  /** The corrections that have been offered as terms, so that none is offered twice. */
  readonly offeredTerms: readonly string[];
}

/** The settings that a new project need not name, and that an older one may lack. */
export const DEFAULT_SETTINGS = {
  client: '',
  deadline: null,
  termbases: [],
  termbaseNames: {},
  memories: [],
  drafts: { kind: 'own' },
  model: null,
  address: null,
  pretranslate: true,
  goodMatch: 85,
  skippedChecks: [],
  abbreviations: [],
  hidden: false,
  markup: true,
  patterns: [],
  columns: null,
  offeredTerms: [],
} as const satisfies Partial<ProjectSettings>;

export interface ProjectRecord {
  readonly settings: ProjectSettings;
  readonly modifiedAt: number;
  readonly lastSegment: number | null;
}

const isSource = (drafts: DraftSource | null): boolean =>
  drafts?.kind === 'openai'
    ? typeof drafts.url === 'string' && typeof drafts.model === 'string'
    : ['own', 'file', 'deepl'].includes(`${drafts?.kind}`);

/** A project may have come in a file from anyone. */
function isUsable(settings: ProjectSettings): boolean {
  const { name, client, pair, deadline, termbases, memories } = settings;
  const lists = [
    memories,
    settings.skippedChecks,
    settings.abbreviations,
    settings.patterns,
    settings.offeredTerms,
  ];
  if (![termbases, ...lists].every(Array.isArray)) return false;
  const { columns } = settings;
  if (columns && ![columns.source, columns.target].every((x) => typeof x === 'string'))
    return false;
  const names = Object.values(settings.termbaseNames ?? [null]);
  const texts = [name, client, ...termbases.map((used) => used?.id), ...names];
  return (
    isSource(settings.drafts) &&
    termbases.every((used) => isRestriction(used?.restriction ?? {})) &&
    typeof (settings.model ?? '') === 'string' &&
    [null, ...ADDRESSES].includes(settings.address) &&
    [...texts, ...lists.flat()].every((text) => typeof text === 'string') &&
    // A language names files, such as the list of the user's words.
    [pair?.from, pair?.to].every((code) => typeof code === 'string' && /^[\w-]+$/.test(code)) &&
    (deadline === null || !Number.isNaN(Date.parse(deadline)))
  );
}

/** Undefined if the database holds no project. Throws if its settings make no sense. */
export function readProject(db: Database): ProjectRecord | undefined {
  const row = statement<Omit<ProjectRecord, 'settings'> & { settings: string }>(
    db,
    'SELECT settings, modified_at AS modifiedAt, last_segment AS lastSegment FROM project',
  ).get();
  if (!row) return undefined;
  const settings = { ...DEFAULT_SETTINGS, ...JSON.parse(row.settings) };
  if (!isUsable(settings)) throw damaged(db.name);
  return { ...row, settings };
}

export function writeSettings(db: Database, settings: ProjectSettings): void {
  statement(
    db,
    `INSERT INTO project (id, settings, created_at, modified_at) VALUES (1, :json, :now, :now)
     ON CONFLICT DO UPDATE SET settings = :json, modified_at = :now`,
  ).run({ json: JSON.stringify(settings), now: Date.now() });
}

/** The project does not count as changed by it. */
export function writeClient(db: Database, client: string): void {
  statement(db, "UPDATE project SET settings = json_set(settings, '$.client', ?)").run(client);
}

export function touchProject(db: Database): void {
  statement(db, 'UPDATE project SET modified_at = ?').run(Date.now());
}

export function rememberPlace(db: Database, segmentId: number): void {
  statement(db, 'UPDATE project SET last_segment = ?').run(segmentId);
}
