import { normaliseTerm } from '../../formats/termbases/entry.ts';
import { TABLE_FIELD } from '../../formats/termbases/inflection-table.ts';
import { cellsOf, digestOf, REVIEW_COMMENT } from '../../formats/termbases/review-sheet.ts';
import { CELLS, type CellName, type ReviewRow } from '../../formats/termbases/review-row.ts';
import { inflect } from '../../languages/inflect.ts';
import { fold } from '../../store/termbase/variants.ts';
import { decide, approvalStatusOf } from '../../terms/approval.ts';
import { isBanned, type Concept, type Term } from '../../terms/concept.ts';
import { flagOf, lookupTable, usageStatusOf } from '../../terms/data-categories.ts';
import { interpretText } from '../../terms/interpretation.ts';
import { isPending, withField, withProcessStatus } from '../../terms/process-status.ts';
import type { TermPair } from '../../terms/term-pairs.ts';

type Decision = 'approved' | 'rejected' | 'removed' | 'open';

const decisionIn = lookupTable<Decision>({
  approved: `approve approved accept accepted agree agreed ok okay confirmed freigeben freigegeben
    genehmigt akzeptiert approuvé validé aprobado approvato schváleno`,
  rejected: `reject rejected refused declined notapproved notok nok ablehnen abgelehnt rejeté refusé
    rechazado rifiutato zamítnuto`,
  removed: 'remove removed delete deleted löschen entfernen supprimer eliminar',
  open: 'proposed inreview open pending offen',
});

function decisionOf(word: string): Decision | undefined {
  if (/^[-–—]?$/.test(word)) return 'open';
  // A cross means yes to some reviewers and no to others.
  const answer = /^x$/i.test(word) ? undefined : flagOf(word);
  return answer === undefined ? decisionIn(word) : answer ? 'approved' : 'rejected';
}

/** What applying a row has to say. */
export interface RowReport {
  /** Told of a cell that was changed on both sides. Answers whether the reviewer's version wins. */
  clash(ours: string, theirs: string): boolean;
  /** Told of a cell that is not understood, after which the row is passed over. */
  unclear(text: string): void;
}

/** Whether the reviewer has changed a cell, as far as the row itself shows. */
export function isEdited({ cells, digests }: ReviewRow, name: CellName): boolean {
  const text = cells[name];
  return text !== undefined && (!digests || digestOf(name, text) !== digests[name]);
}

const formsOf = (term: Term): Set<string> =>
  new Set([term.text, ...inflect(term.text, term.language, term).forms].map(fold));

/** The term with another text, and without what was true of the old text only. */
function renamed({ gender, forms, extra, ...term }: Term, text: string): Term {
  const kept = extra?.filter(({ name }) => name !== TABLE_FIELD && !name.endsWith('@id'));
  return { ...term, text, extra: kept };
}

/**
 * Gives a row's term another translation, and returns the index of that. The old one is deprecated,
 * so that a job that has used it can be repaired, unless the two are forms of one word.
 */
function retranslate(terms: Term[], { at, source }: TermPair, text: string, to: string): number {
  const old = terms[at]!;
  const language = at === source ? to : old.language;
  const known = terms.findIndex((term) => term.language === language && term.text === text);
  if (at === source) {
    const added = withProcessStatus<Term>({ language, text, status: 'admitted' }, 'proposed');
    return known >= 0 ? known : terms.push(added) - 1;
  }
  const next = renamed(old, text);
  const isOneWord = !formsOf(old).isDisjointFrom(formsOf(next));
  if (known < 0 && (isBanned(old) || isOneWord)) {
    terms[at] = next;
    return at;
  }
  if (isOneWord) terms[at] = withProcessStatus(old, 'rejected');
  else if (!isBanned(old))
    terms[at] = withProcessStatus({ ...old, status: 'deprecated' }, 'approved');
  if (known < 0) return terms.push({ ...next, context: undefined, source: undefined }) - 1;
  // The reviewer has chosen this term, whatever was said of it before.
  if (!isBanned(old)) terms[known] = { ...terms[known]!, status: old.status };
  return known;
}

function isUsable(text: string, language: string): boolean {
  const term = { language, text, status: 'admitted' } as const;
  return text !== '' && text.length <= 2000 && !interpretText(term, []).doubt;
}

/** The first cell of these that says nothing that can be stored. */
export function unclearCell(
  { decision, pair }: ReviewRow,
  { source, translation, usage }: ReviewRow['cells'],
): string | undefined {
  if (!decisionOf(decision)) return `the decision “${decision}”`;
  if (decisionOf(decision) === 'removed') return undefined;
  if (source !== undefined && !isUsable(source, pair.from)) return `the term “${source}”`;
  if (translation !== undefined && !isUsable(translation, pair.to)) {
    return `the translation “${translation}”`;
  }
  return usage && !usageStatusOf(usage) ? `the usage “${usage}”` : undefined;
}

/** A concept with what the reviewer changed and decided in one row. It may be left without terms. */
export function applyRow(
  concept: Concept,
  pair: TermPair,
  row: ReviewRow,
  report: RowReport,
): Concept {
  const now = cellsOf(concept, pair);
  const isNewer = (name: CellName): boolean =>
    row.digests !== undefined && digestOf(name, now[name]) !== row.digests[name];
  const edited: ReviewRow['cells'] = {};
  let isSettled = true;
  for (const name of CELLS) {
    const text = row.cells[name]!;
    if (!isEdited(row, name) || digestOf(name, text) === digestOf(name, now[name])) continue;
    const describe = (value: string): string => `${name}: ${value || 'none'}`;
    if (name === 'status' || !isNewer(name) || report.clash(describe(now[name]), describe(text))) {
      edited[name] = text;
    } else if (name === 'source' || name === 'translation') isSettled = false;
  }
  const word = row.decision || (edited.status ?? '');
  const unclear = unclearCell({ ...row, decision: word }, edited);
  if (unclear) {
    report.unclear(unclear);
    return concept;
  }
  let decision = isSettled ? decisionOf(word)! : 'open';
  // A rejection beside another translation is meant for the old one, and proposes the new.
  const isCounterProposal = decision === 'rejected' && row.digests && isEdited(row, 'translation');
  if (isCounterProposal) decision = 'open';
  const isContested = decision !== 'open' && decision !== now.status && isNewer('status');
  if (isContested && !report.clash(now.status, decision)) decision = 'open';
  if (decision === 'removed') {
    const left = concept.terms.toSpliced(pair.at, 1);
    // A proposed source term goes with its only translation.
    return { ...concept, terms: left.length === 1 && isPending(left[0]!) ? [] : left };
  }

  const terms = [...concept.terms];
  const { source } = pair;
  let { at } = pair;
  if (edited.source) terms[source] = renamed(terms[source]!, normaliseTerm(edited.source));
  if (edited.context !== undefined) terms[source] = { ...terms[source]!, context: edited.context };
  if (edited.translation) {
    at = retranslate(terms, pair, normaliseTerm(edited.translation), row.pair.to);
    if (isCounterProposal) terms[at] = withProcessStatus(terms[at]!, 'proposed');
  }
  if (edited.usage) terms[at] = { ...terms[at]!, status: usageStatusOf(edited.usage)! };
  if (edited.comment !== undefined)
    terms[at] = withField(terms[at]!, REVIEW_COMMENT, edited.comment);
  const { definition = concept.definition, note = concept.note } = edited;
  const changed = { ...concept, terms, definition, note };
  const isDone = decision === 'rejected' && approvalStatusOf(terms[at]!, changed) === decision;
  return decision === 'open' || isDone ? changed : decide(changed, at, decision, source);
}
