import { basename } from 'node:path';
import { normaliseTerm } from '../../formats/termbases/entry.ts';
import { notice, type Notices } from '../../formats/termbases/notices.ts';
import { CELLS, type ReviewRow } from '../../formats/termbases/review-row.ts';
import { termKeyOf } from '../../formats/termbases/review-sheet.ts';
import { InputError } from '../../platform/errors.ts';
import type { Database } from '../../store/database.ts';
import { conceptsAt, findConcept } from '../../store/termbase/concepts.ts';
import { conceptsWithTerm } from '../../store/termbase/lookup.ts';
import { isBanned, type Concept, type Term } from '../../terms/concept.ts';
import { withProcessStatus } from '../../terms/process-status.ts';
import { termPairs, type TermPair } from '../../terms/term-pairs.ts';
import { baseLanguage } from '../../text/language.ts';
import { edit, newConceptId, normaliseConcept } from './edits.ts';
import { applyRow, isEdited, unclearCell, type RowReport } from './review-decisions.ts';

/** A cell of a review workbook that was also changed in the termbase after the export. */
export interface Clash {
  readonly line: number;
  readonly term: string;
  readonly ours: string;
  readonly theirs: string;
}

export interface ReviewOutcome {
  readonly edit: number | null;
  readonly clashes: readonly Clash[];
  /** How many concepts the rows are about. */
  readonly concepts: number;
}

/** The lines in which the reviewer's version wins a clash. */
export type TakeTheirs = readonly number[] | 'all';

const proposed = (language: string, text: string): Term =>
  withProcessStatus<Term>({ language, text, status: 'admitted' }, 'proposed');

const textsOf = ({ cells }: ReviewRow): [source: string, translation: string] => [
  normaliseTerm(cells.source!),
  normaliseTerm(cells.translation!),
];

/** The place in a concept of the term that a row names: by its key, or else by its text. */
function placeOf(concept: Concept, row: ReviewRow, key = row.termKey): TermPair | undefined {
  const [source, translation] = textsOf(row);
  const pairs = termPairs(concept, row.pair);
  const keyed = concept.terms.findIndex((term) => termKeyOf(term) === key);
  const hasText = ({ at, source: own }: TermPair): boolean =>
    concept.terms[at]!.text === (translation || source) && (at === own) === (translation === '');
  const alone = keyed < 0 ? undefined : { at: keyed, source: keyed };
  const [byKey, byText] = [pairs.find(({ at }) => at === keyed), pairs.find(hasText)];
  // An earlier import of this row has deprecated the term and added its correction.
  const isReplaced = byKey && isBanned(concept.terms[keyed]!);
  return (isReplaced ? (byText ?? byKey) : (byKey ?? byText)) ?? alone;
}

/** Applies a row that the reviewer added. Its empty cells say nothing, and its new terms are proposed. */
function addRow(concept: Concept, row: ReviewRow, report: RowReport): Concept {
  const [source, translation] = textsOf(row);
  const terms = [...concept.terms];
  const indexOf = (language: string, text: string): number => {
    const known = terms.findIndex(
      (x) => x.text === text && baseLanguage(x.language) === baseLanguage(language),
    );
    return known >= 0 ? known : terms.push(proposed(language, text)) - 1;
  };
  const own = indexOf(row.pair.from, source);
  const place = { at: translation ? indexOf(row.pair.to, translation) : own, source: own };
  const cells = Object.fromEntries(Object.entries(row.cells).filter(([, text]) => text));
  return applyRow({ ...concept, terms }, place, { ...row, cells, digests: undefined }, report);
}

/** Applies a returned review workbook as one edit. A row that is gone from it changes nothing. */
export function applyReview(
  db: Database,
  rows: readonly ReviewRow[],
  { file, unit, notices }: { file: string; unit: string; notices: Notices },
  takeTheirs: TakeTheirs = [],
): ReviewOutcome {
  const revised = new Map<string, Concept>();
  const current = (id: string): Concept | undefined =>
    revised.get(id) ?? findConcept(db, id)?.concept;
  const named = rows.filter(({ conceptId }) => conceptId !== '');
  if (named.length > 0 && !named.some(({ conceptId }) => current(conceptId))) {
    throw new InputError(file, 'this review workbook was exported from another termbase');
  }
  const clashes: Clash[] = [];
  const applied = new Map<string, ReviewRow>();
  /** The concepts that added rows have made, by their source term. */
  const added = new Map<string, string>();

  function conceptForNewRow(row: ReviewRow): Concept {
    const [source] = textsOf(row);
    const senses = conceptsAt(db, conceptsWithTerm(db, row.pair.from, source));
    // Of several senses, only the translation can tell which is meant.
    const known = senses.length === 1 ? senses[0] : senses.find((x) => placeOf(x, row, ''));
    const id = (current(row.conceptId) ?? known)?.id ?? added.get(source) ?? newConceptId();
    if (!current(id)) added.set(source, id);
    return current(id) ?? { id, terms: [] };
  }

  function revise(row: ReviewRow): Concept | undefined {
    const { line, conceptId, termKey } = row;
    const [source, translation] = textsOf(row);
    const report: RowReport = {
      clash(ours, theirs) {
        clashes.push({
          line,
          term: [source, translation].filter(Boolean).join(' → '),
          ours,
          theirs,
        });
        return takeTheirs === 'all' || takeTheirs.includes(line);
      },
      unclear: (text) => notice(notices, 'unclear-row', `${unit} ${line}`, text),
    };
    // A row that was copied to make another has the same ID.
    const twin = termKey ? applied.get(`${conceptId}#${termKey}`) : undefined;
    if (twin && textsOf(twin).join() === textsOf(row).join()) {
      if (JSON.stringify([twin.cells, twin.decision]) !== JSON.stringify([row.cells, row.decision]))
        report.unclear(`it contradicts ${unit} ${twin.line}`);
      return undefined;
    }
    if (termKey && !twin) {
      applied.set(`${conceptId}#${termKey}`, row);
      const concept = current(conceptId);
      const place = concept && placeOf(concept, row);
      if (place) return applyRow(concept, place, row, report);
      const isTouched = row.decision !== '' || CELLS.some((name) => isEdited(row, name));
      if (!isTouched || /^(remove|delete)/i.test(row.decision)) return undefined;
      if (!report.clash('changed or deleted', row.decision || 'edited')) return undefined;
    }
    if (source + translation === '') return undefined;
    const unclear = unclearCell(row, { ...row.cells, translation: translation || undefined });
    if (unclear) return void report.unclear(unclear);
    const isOtherTerm = twin && textsOf(twin)[0] !== source && textsOf(twin)[1] !== translation;
    const fresh = { ...row, conceptId: isOtherTerm ? '' : conceptId };
    return addRow(
      conceptForNewRow(fresh),
      { ...fresh, cells: { ...row.cells, status: '' } },
      report,
    );
  }

  // Of the rows that share an ID, the one whose terms are unchanged is the original.
  const rank = (row: ReviewRow): number =>
    Number(!row.termKey) + Number(isEdited(row, 'translation')) + Number(isEdited(row, 'source'));
  const ranked = [...Map.groupBy(rows, rank)].sort(([a], [b]) => a - b);
  for (const row of ranked.flatMap(([, same]) => same)) {
    const concept = revise(row);
    if (concept) revised.set(concept.id, concept);
  }
  const origin = basename(file);
  const revisions = [...revised].map(([id, concept]) => ({
    id,
    origin,
    revise: (now?: Concept): Concept | undefined =>
      concept.terms.length === 0
        ? undefined
        : now && JSON.stringify(concept) === JSON.stringify(now)
          ? now
          : normaliseConcept(concept),
  }));
  clashes.sort((a, b) => a.line - b.line);
  return { edit: edit(db, `Review ${origin}`, revisions), clashes, concepts: revised.size };
}
