import { inflect } from '../../languages/inflect.ts';
import type { Database } from '../../store/database.ts';
import { conceptsAt, eachConcept, totals } from '../../store/termbase/concepts.ts';
import { sharedTerms, varietiesOf } from '../../store/termbase/lookup.ts';
import { fold } from '../../store/termbase/variants.ts';
import type { Concept } from '../../terms/concept.ts';
import { normaliseName } from '../../terms/data-categories.ts';
import { termsIn } from '../../terms/entry.ts';
import { interpretConcept, interpretTerm } from '../../terms/interpretation.ts';
import { termsInForce } from '../../terms/process-status.ts';
import { languageName, type LanguagePair } from '../../text/language.ts';

export type ProblemKind = 'suspicious' | 'duplicate' | 'conflict' | 'missing' | 'paradigm';

interface Problem {
  readonly term: string;
  readonly detail: string;
  /** The concepts concerned. */
  readonly ids: readonly string[];
}

/** For each kind, how many there are and the first of them. */
export type Health = Record<ProblemKind, { count: number; readonly problems: Problem[] }>;

const LISTED = 200;
/** Comparing is quadratic, so only this many senses of a term are compared. */
const MAX_SENSES = 50;

type Report = (kind: ProblemKind, problem: Problem) => void;

function textsOf(concept: Concept, language: string, allowed: boolean): string[] {
  return termsIn(concept, language)
    .filter(({ status }) => (status === 'preferred' || status === 'admitted') === allowed)
    .map(({ text }) => text);
}

const common = (a: readonly string[], b: readonly string[]): string | undefined =>
  a.find((text) => b.some((other) => fold(other) === fold(text)));

/** Different definitions, domains or parts of speech say that two entries are homonyms. */
function areDifferentSenses(a: Concept, b: Concept, { from }: LanguagePair): boolean {
  const [x, y] = [a, b].map((concept) => termsIn(concept, from)[0]?.partOfSpeech);
  if (x && y && x !== y) return true;
  const [first, second] = [a, b].map(({ definition = '' }) => normaliseName(definition));
  if (first && second && first !== second) return true;
  return Boolean(a.domains && b.domains && !common(a.domains, b.domains));
}

function compare(a: Concept, b: Concept, pair: LanguagePair, report: Report): void {
  const term = common(textsOf(a, pair.from, true), textsOf(b, pair.from, true));
  if (!term || areDifferentSenses(a, b, pair)) return;
  const ids = [a.id, b.id];
  const [first, second] = [textsOf(a, pair.to, true), textsOf(b, pair.to, true)];
  const banned =
    common(first, textsOf(b, pair.to, false)) ?? common(second, textsOf(a, pair.to, false));
  const same = common(first, second);
  if (banned) {
    report('conflict', { term, ids, detail: `${banned} is allowed in one and not in the other` });
  } else if (same || first.length === 0 || second.length === 0) {
    if (Boolean(a.doNotTranslate) !== Boolean(b.doNotTranslate)) {
      return report('conflict', { term, ids, detail: 'Translated in one and not in the other' });
    }
    report('duplicate', { term, ids, detail: same ?? [...first, ...second].join(', ') });
  } else report('conflict', { term, ids, detail: `${first.join(', ')} or ${second.join(', ')}` });
}

function inspect(stored: Concept, pair: LanguagePair, report: Report): void {
  const [ids, concept] = [[stored.id], interpretConcept(stored, pair)];
  for (const language of new Set([pair.from, pair.to])) {
    const doubts = termsIn(stored, language).flatMap((term) => {
      const { doubt } = interpretTerm(term, stored, pair);
      return doubt ? `“${term.text}”: ${doubt}` : [];
    });
    for (const detail of doubts) report('suspicious', { term: stored.terms[0]!.text, ids, detail });
    const terms = termsIn(concept, language);
    const [allowed, banned] = [textsOf(concept, language, true), textsOf(concept, language, false)];
    if (allowed.length === 0 && !concept.doNotTranslate && doubts.length === 0) {
      const detail = `No ${terms.length > 0 ? 'allowed ' : ''}${languageName(language)} term`;
      report('missing', { term: stored.terms[0]!.text, ids, detail });
    }
    const both = allowed.find((text) => banned.includes(text));
    if (both) report('conflict', { term: both, ids, detail: 'Both allowed and not allowed' });
    for (const term of terms) {
      const { origin, forms } = inflect(term.text, language, term);
      if (/\S\s*[|;]\s*\S/.test(term.text)) {
        report('paradigm', { term: term.text, ids, detail: 'Looks like several terms in one' });
      } else if (origin === 'analogy' && !concept.doNotTranslate) {
        const detail = `Guessed: ${forms.slice(1, 4).join(', ') || 'no other form'}`;
        report('paradigm', { term: term.text, ids, detail });
      }
    }
  }
}

/** Finds the problems of a termbase in one language pair. `onProgress` may throw to cancel. */
export function checkHealth(
  db: Database,
  pair: LanguagePair,
  onProgress?: (fraction: number) => void,
): Health {
  const empty = (): Health[ProblemKind] => ({ count: 0, problems: [] });
  const health = {
    suspicious: empty(),
    duplicate: empty(),
    conflict: empty(),
    missing: empty(),
    paradigm: empty(),
  };
  const report: Report = (kind, problem) => {
    if (++health[kind].count <= LISTED) health[kind].problems.push(problem);
  };
  db.transaction(() => {
    const languages = [...varietiesOf(db, pair.from), ...varietiesOf(db, pair.to)];
    const groups = sharedTerms(db, pair.from);
    const compared = new Set<string>();
    for (const [index, keys] of groups.entries()) {
      onProgress?.((0.2 * index) / groups.length);
      const senses = keys.sort((a, b) => a - b).slice(0, MAX_SENSES);
      const concepts = conceptsAt(db, senses, languages).map((x) =>
        interpretConcept(termsInForce(x), pair),
      );
      for (const [at, concept] of concepts.entries()) {
        for (const [before, other] of concepts.slice(0, at).entries()) {
          // Only concepts with several source terms can meet a second time.
          if (termsIn(concept, pair.from).length > 1 && termsIn(other, pair.from).length > 1) {
            if (compared.size === compared.add(`${senses[before]} ${senses[at]}`).size) continue;
          }
          compare(other, concept, pair, report);
        }
      }
    }
    const size = totals(db).concepts;
    let done = 0;
    for (const { concept } of eachConcept(db)) {
      onProgress?.(0.2 + (0.8 * done++) / size);
      const inForce = termsInForce(concept);
      if (inForce.terms.length > 0) inspect(inForce, pair, report);
    }
  })();
  return health;
}
