import { approvalStatusOf } from '../../terms/approval.ts';
import { isPlainText } from '../../terms/interpretation.ts';
import { KEY_VERSION } from '../../terms/source.ts';
import { baseLanguage } from '../../text/language.ts';
import { statement, type Database } from '../database.ts';
import { facetCounts, setSetting, setting, storedConceptsAt, totals } from './concepts.ts';
import type { StoredConcept } from './concepts.ts';
import { varietiesOf } from './lookup.ts';
import { variantsOf } from './variants.ts';

/*
 * A language is indexed once the variants of its terms are stored. Deriving them for the 24
 * languages of IATE costs twice as much as all the rest of its import, and a translator needs one
 * or two. So a large termbase indexes a language when it is first searched or translated from.
 */

/** So many terms are indexed in a moment. */
export const FEW_TERMS = 2000;
const CONCEPTS_AT_ONCE = 500;

/** The termbase's languages without their regions, the commonest first. */
export const baseLanguagesOf = (db: Database): string[] => [
  ...new Set(facetCounts(db, 'language').map(({ value }) => baseLanguage(value))),
];

/** Whether the stored variants come from another version of the morphology. */
const isStale = (db: Database): boolean =>
  (setting(db, 'keyVersion') ?? KEY_VERSION) !== KEY_VERSION;

/** The languages whose terms may be missed in an inflected form. */
export const unindexedLanguages = (db: Database): string[] =>
  isStale(db) ? baseLanguagesOf(db) : (JSON.parse(setting(db, 'unindexed') ?? '[]') as string[]);

export function setUnindexed(db: Database, languages: readonly string[]): void {
  setSetting(db, 'unindexed', JSON.stringify(languages));
  setSetting(db, 'keyVersion', KEY_VERSION);
}

function* pagesOf(db: Database, keys: number[], languages?: string[]): Generator<StoredConcept[]> {
  for (let at = 0; at < keys.length; at += CONCEPTS_AT_ONCE) {
    yield storedConceptsAt(db, keys.slice(at, at + CONCEPTS_AT_ONCE), languages);
  }
}

const dataVersion = (db: Database): unknown => db.pragma('data_version', { simple: true });

/** Takes the write lock only to store the variants. Gives up if another connection has written by then. */
function tryToIndex(db: Database, language: string, onProgress?: (fraction: number) => void): void {
  const version = dataVersion(db);
  const varieties = varietiesOf(db, language);
  const inLanguage = 'language IN (SELECT value FROM json_each(?))';
  const keys = statement<number>(
    db,
    `SELECT DISTINCT concept FROM terms WHERE ${inLanguage} ORDER BY concept`,
  )
    .pluck()
    .all(JSON.stringify(varieties));
  const pages: string[] = [];
  for (const page of pagesOf(db, keys, varieties)) {
    if (dataVersion(db) !== version) return;
    onProgress?.((pages.length * CONCEPTS_AT_ONCE) / keys.length);
    // What a cell means can depend on the concept's other languages.
    const isPlain = Object.groupBy(page, ({ concept }) => `${concept.terms.every(isPlainText)}`);
    const whole = storedConceptsAt(db, isPlain.false?.map(({ key }) => key) ?? []);
    const rows = [...(isPlain.true ?? []), ...whole].flatMap(({ key, concept }) =>
      variantsOf(concept, (own) => own === language).map((variant) => [key, ...variant]),
    );
    pages.push(JSON.stringify(rows));
  }
  db.transaction(() => {
    if (dataVersion(db) !== version) return;
    statement(db, `DELETE FROM term_variants WHERE ${inLanguage}`).run(JSON.stringify(varieties));
    const insert = `INSERT OR IGNORE INTO term_variants
      SELECT value ->> 0, value ->> 1, value ->> 2 FROM jsonb_each(?)`;
    for (const page of pages) statement(db, insert).run(page);
    setUnindexed(
      db,
      unindexedLanguages(db).filter((other) => other !== language),
    );
  }).immediate();
}

/** An older termbase has not filed its drafts under their process status. */
function fileDrafts(db: Database): void {
  const withFields = `SELECT key FROM concepts WHERE instr(details, '"extra"')
    UNION SELECT concept FROM terms WHERE instr(details, '"extra"')`;
  const insert = statement(db, "INSERT OR IGNORE INTO concept_facets VALUES ('process', ?, ?)");
  for (const page of pagesOf(db, statement<number>(db, withFields).pluck().all())) {
    for (const { key, concept } of page) {
      const statuses = new Set(concept.terms.map((term) => approvalStatusOf(term, concept)));
      for (const status of statuses) if (status !== 'approved') insert.run(status, key);
    }
  }
}

/** Notes that the variants of an older morphology are to be derived again. */
function noteStaleness(db: Database): void {
  if (!isStale(db)) return;
  db.transaction(() => {
    fileDrafts(db);
    setUnindexed(db, unindexedLanguages(db));
  }).immediate();
}

/** Indexes a language unless that has been done. `onProgress` may throw to cancel. */
export function indexLanguage(
  db: Database,
  language: string,
  onProgress?: (fraction: number) => void,
): void {
  const base = baseLanguage(language);
  noteStaleness(db);
  while (unindexedLanguages(db).includes(base)) tryToIndex(db, base, onProgress);
}

/** Brings a termbase that has been opened up to date, as far as that takes only a moment. */
export function refreshVariants(db: Database): void {
  noteStaleness(db);
  if (totals(db).terms > FEW_TERMS) return;
  for (const language of unindexedLanguages(db)) indexLanguage(db, language);
}
