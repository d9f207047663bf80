import { cellsOf, termKeyOf } from '../../formats/termbases/review-sheet.ts';
import type { Database } from '../../store/database.ts';
import { conceptsAt } from '../../store/termbase/concepts.ts';
import { pendingConcepts } from '../../store/termbase/lookup.ts';
import { decide, approvalStatusOf } from '../../terms/approval.ts';
import type { Concept, Term } from '../../terms/concept.ts';
import { isPending, type ProcessStatus } from '../../terms/process-status.ts';
import { termPairs, type TermPair } from '../../terms/term-pairs.ts';
import { baseLanguage, type LanguagePair } from '../../text/language.ts';
import { edit } from './edits.ts';

/** A term, by its concept and its key within that. */
export interface TermAddress {
  readonly conceptId: string;
  readonly termKey: string;
}

/** A term that waits for a decision. */
export interface Proposal extends TermAddress {
  readonly source: Term;
  /** Undefined if the source term is what is proposed. */
  readonly translation: Term | undefined;
  readonly status: ProcessStatus;
  readonly comment: string;
  readonly doNotTranslate: boolean;
}

export interface Inbox {
  /** Those of the first 500 concepts, oldest first. */
  readonly proposals: readonly Proposal[];
  readonly hasMore: boolean;
}

const LISTED = 500;

/** The waiting terms of a concept in any language. Its first term's language is the source. */
function pendingPairs(concept: Concept): TermPair[] {
  const [from = '', ...others] = new Set(concept.terms.map((x) => baseLanguage(x.language)));
  const pairs = (others.length > 0 ? others : ['und']).flatMap((to) =>
    termPairs(concept, { from, to }),
  );
  const waits = (at: number): boolean =>
    /^(proposed|in review)$/.test(approvalStatusOf(concept.terms[at]!, concept));
  const waiting = [...new Map(pairs.map((pair) => [pair.at, pair])).values()].filter(({ at }) =>
    waits(at),
  );
  const source = pairs[0]!.source;
  const isUnlisted = waits(source) && !waiting.some((pair) => pair.source === source);
  return isUnlisted ? [{ at: source, source }, ...waiting] : waiting;
}

export function inboxOf(db: Database): Inbox {
  const keys = pendingConcepts(db, LISTED + 1);
  const proposals = conceptsAt(db, keys.slice(0, LISTED)).flatMap((concept) =>
    pendingPairs(concept).map((pair) => {
      const term = concept.terms[pair.at]!;
      return {
        conceptId: concept.id,
        termKey: termKeyOf(term),
        source: concept.terms[pair.source]!,
        translation: pair.at === pair.source ? undefined : term,
        status: approvalStatusOf(term, concept),
        comment: cellsOf(concept, pair).comment,
        doNotTranslate: concept.doNotTranslate ?? false,
      };
    }),
  );
  return {
    proposals,
    hasMore: keys.length > LISTED,
  };
}

/** Approves or rejects waiting terms, as one edit. */
export function decideProposals(
  db: Database,
  terms: readonly TermAddress[],
  status: 'approved' | 'rejected',
): number | null {
  const decideOne = (concept: Concept, { termKey }: TermAddress): Concept => {
    const pair = pendingPairs(concept).find(({ at }) => termKeyOf(concept.terms[at]!) === termKey);
    return pair ? decide(concept, pair.at, status, pair.source) : concept;
  };
  const revisions = [...Map.groupBy(terms, ({ conceptId }) => conceptId)].map(([id, own]) => ({
    id,
    revise: (concept?: Concept) => concept && own.reduce(decideOne, concept),
  }));
  const what = terms.length === 1 ? 'a term' : `${terms.length} terms`;
  return edit(db, `${status === 'approved' ? 'Approve' : 'Reject'} ${what}`, revisions);
}

/** Notes that the proposed terms of a pair of languages have gone to a reviewer. */
export function markInReview(db: Database, pair: LanguagePair): number | null {
  const send = (concept: Concept, { at, source }: TermPair): Concept =>
    isPending(concept.terms[at]!) ? decide(concept, at, 'in review', source) : concept;
  const revisions = conceptsAt(db, pendingConcepts(db, -1), []).map(({ id }) => ({
    id,
    revise: (concept?: Concept) => concept && termPairs(concept, pair).reduce(send, concept),
  }));
  return edit(db, 'Send the proposed terms for review', revisions);
}
