import { domainGroup } from '../../formats/termbases/domains.ts';
import { approvalStatusOf } from '../../terms/approval.ts';
import type { Concept, Term } from '../../terms/concept.ts';
import { KEY_VERSION } from '../../terms/source.ts';
import { statement, type Database } from '../database.ts';
import { setSetting, setting } from './concepts.ts';
import type { Facet, StoredConcept } from './concepts.ts';
import { unindexedLanguages } from './indexing.ts';
import { indexProse } from './prose.ts';
import { toRow } from './rows.ts';
import { fold, variantsOf, type Variants } from './variants.ts';

/** Rows in one INSERT: a call into SQLite costs as much as a row does. */
const ROWS_AT_ONCE = 32;
const WORDS_AT_ONCE = 5000;
const FULL_TEXT_INDEXES = ['term_words', 'prose_words', 'prose_trigrams'];
const SORTED_INDEXES = ['terms_by_text', 'term_variants_by_variant'];

/** Inserts rows that are given as one flat list of values. */
function inserter(db: Database, into: string, width: number): (values: unknown[]) => void {
  const row = `(${Array(width).fill('?').join()})`;
  const statements: ReturnType<typeof statement>[] = [];
  const step = width * ROWS_AT_ONCE;
  return (values) => {
    for (let at = 0; at < values.length; at += step) {
      const part = values.length <= step ? values : values.slice(at, at + step);
      const rows = part.length / width;
      statements[rows] ??= statement(db, `${into} VALUES ${Array(rows).fill(row).join()}`);
      statements[rows].run(...part);
    }
  };
}

const jsonOrNull = (details: object | null): string | null => details && JSON.stringify(details);

function variantRows(key: number, variants: Variants): unknown[] {
  const values: unknown[] = [];
  for (const [language, variant] of variants) values.push(key, language, variant);
  return values;
}

const domainsOf = ({ domains }: Concept): string[] => [...new Set(domains?.map(domainGroup))];
const wordsOf = ({ terms }: Concept): string => terms.map(({ text }) => text).join(' ');

const hasOwnFields = ({ extra }: Term): boolean =>
  extra?.some((x) => x.name !== 'termType') ?? false;

/** The process statuses of a concept's terms, but for approved. */
function approvalStatusesOf(concept: Concept): string[] {
  if (!concept.extra && !concept.terms.some(hasOwnFields)) return [];
  return concept.terms
    .map((term) => approvalStatusOf(term, concept))
    .filter((x) => x !== 'approved');
}

/** Whether a concept may have a definition, a context or a note. Those of IATE have none. */
const mayHaveProse = ({ definition, note, extra, terms }: Concept): boolean =>
  Boolean(definition ?? note ?? extra) || terms.some((x) => x.context ?? x.note ?? hasOwnFields(x));

export interface ConceptWriter {
  /** Stores a concept whose id is free, under the key that it had before if one is given. */
  insert(
    concept: Concept,
    origin: string,
    known?: { key?: number | undefined; variants?: Variants | undefined },
  ): void;
  remove(stored: StoredConcept): void;
  /** Stores the counts and the last words. Must be called before the caller's transaction ends. */
  finish(): void;
}

/**
 * The one place that changes a termbase's concepts, and with them its indexes and counts. It is made
 * inside the caller's transaction. An import that indexes only some languages has to note the others.
 */
export function conceptWriter(db: Database, indexed?: readonly string[]): ConceptWriter {
  const waiting = unindexedLanguages(db);
  const isIndexed = (language: string): boolean =>
    indexed?.includes(language) ?? !waiting.includes(language);
  const insertTerms = inserter(db, 'INSERT OR FAIL INTO terms', 9);
  const insertVariants = inserter(db, 'INSERT OR IGNORE INTO term_variants', 3);
  const insertFacets = inserter(db, 'INSERT OR IGNORE INTO concept_facets', 3);
  const insertConcept = statement(db, 'INSERT OR FAIL INTO concepts VALUES (?, ?, ?, ?)');
  /** The word index writes a segment for each statement, so it gets many concepts in one. */
  const unindexed = new Set<number>();
  const withProse = new Set<number>();
  const counts: Record<Facet, Map<string | number, number>> = {
    language: new Map(),
    status: new Map(),
    reliability: new Map(),
    domain: new Map(),
    origin: new Map(),
  };

  function indexWords(): void {
    const sql = `INSERT INTO term_words (rowid, words) SELECT concept, group_concat(text, ' ')
      FROM terms WHERE concept IN (SELECT value FROM json_each(?)) GROUP BY concept`;
    if (unindexed.size > 0) statement(db, sql).run(JSON.stringify([...unindexed]));
    unindexed.clear();
    indexProse(db, [...withProse]);
    withProse.clear();
  }

  function count(concept: Concept, origin: string, domains: readonly string[], step: 1 | -1): void {
    const add = (map: (typeof counts)[Facet], value: string | number): unknown =>
      map.set(value, (map.get(value) ?? 0) + step);
    add(counts.origin, origin);
    for (const domain of domains) add(counts.domain, domain);
    for (const { language, status, reliability } of concept.terms) {
      if (status !== 'admitted') add(counts.status, status);
      add(counts.language, language);
      if (reliability) add(counts.reliability, reliability);
    }
  }

  return {
    insert(concept, origin, { key: formerKey, variants = variantsOf(concept, isIndexed) } = {}) {
      const [id, details, terms] = toRow(concept);
      const added = insertConcept.run(formerKey ?? null, id, origin, jsonOrNull(details));
      const key = Number(added.lastInsertRowid);
      const rows: unknown[] = [];
      terms.forEach(([language, text, status, grade, type, own], position) => {
        rows.push(key, position, language, text, fold(text), status, grade, type, jsonOrNull(own));
      });
      insertTerms(rows);
      insertVariants(variantRows(key, variants));
      const domains = domainsOf(concept);
      const facets = ['origin', origin, key];
      for (const domain of domains) facets.push('domain', domain, key);
      for (const status of approvalStatusesOf(concept)) facets.push('process', status, key);
      insertFacets(facets);
      if (mayHaveProse(concept)) withProse.add(key);
      if (unindexed.add(key).size >= WORDS_AT_ONCE) indexWords();
      count(concept, origin, domains, 1);
    },

    remove({ key, concept, origin }) {
      statement(db, 'DELETE FROM concepts WHERE key = ?').run(key);
      statement(db, 'DELETE FROM terms WHERE concept = ?').run(key);
      statement(db, 'DELETE FROM term_variants WHERE concept = ?').run(key);
      const facet = 'DELETE FROM concept_facets WHERE facet = ? AND value = ? AND concept = ?';
      statement(db, facet).run('origin', origin, key);
      for (const domain of domainsOf(concept)) statement(db, facet).run('domain', domain, key);
      for (const status of approvalStatusesOf(concept))
        statement(db, facet).run('process', status, key);
      if (mayHaveProse(concept) && !withProse.delete(key)) {
        statement(db, 'DELETE FROM prose_words WHERE rowid = ?').run(key);
      }
      const words = "INSERT INTO term_words (term_words, rowid, words) VALUES ('delete', ?, ?)";
      if (!unindexed.delete(key)) statement(db, words).run(key, wordsOf(concept));
      count(concept, origin, domainsOf(concept), -1);
    },

    finish() {
      indexWords();
      const add = `INSERT INTO termbase_counts VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET count = count + excluded.count RETURNING count`;
      const drop = 'DELETE FROM termbase_counts WHERE facet = ? AND value = ?';
      for (const [facet, steps] of Object.entries(counts)) {
        for (const [value, step] of steps) {
          const sum = statement(db, add).pluck().get(facet, String(value), step);
          if (sum === 0) statement(db, drop).run(facet, String(value));
        }
        steps.clear();
      }
      if (setting(db, 'keyVersion') === undefined) setSetting(db, 'keyVersion', KEY_VERSION);
    },
  };
}

/** Suspends the merging of a full-text index. Returns the step that merges it once. */
function deferMerging(db: Database, table: string): () => void {
  const configure = (automerge: number, crisismerge: number): unknown =>
    db.exec(`INSERT INTO ${table} (${table}, rank)
      VALUES ('automerge', ${automerge}), ('crisismerge', ${crisismerge})`);
  configure(0, 200);
  return () => {
    db.exec(`INSERT INTO ${table} (${table}) VALUES ('optimize')`);
    configure(4, 16);
  };
}

/**
 * Drops the indexes that are cheaper to sort afterwards than to keep up row by row. Returns the
 * steps that build them again, all of which must run inside the same transaction.
 */
export function deferIndexes(db: Database): (() => void)[] {
  const sorts = SORTED_INDEXES.map((name) => {
    const lookUp = statement<string>(db, 'SELECT sql FROM sqlite_schema WHERE name = ?');
    const sql = lookUp.pluck().get(name)!;
    db.exec(`DROP INDEX ${name}`);
    return () => void db.exec(sql);
  });
  return [...FULL_TEXT_INDEXES.map((table) => deferMerging(db, table)), ...sorts];
}
