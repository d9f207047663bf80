// Finds the units of a memory that repeat each other, or contradict each other or a termbase.
import { checkTerms } from '../../checks/terms.ts';
import { contextIdOf } from '../../formats/memories/unit.ts';
import type { Progress } from '../../platform/threads.ts';
import type { Database } from '../../store/database.ts';
import { passes, unitsWithSameText } from '../../store/memory/filters.ts';
import { readUnit, type StoredUnit } from '../../store/memory/units.ts';
import { storedSource } from '../../store/termbase/source.ts';
import { recogniseTerms } from '../../terms/recognise.ts';
import { toInlines, trimmed, type Segment } from '../../text/segment.ts';
import { withTermbase } from '../termbases/open.ts';
import { MAX_CHANGED } from './corrections.ts';
import { storedPair, textIn } from './languages.ts';
import { listed, listUnits, type ListedUnit, type Scope } from './listing.ts';

export interface ProblemQuery extends Scope {
  readonly kind: 'duplicates' | 'contradictions' | 'terms';
  /** For `terms`: the termbase's database. */
  readonly termbase?: string | undefined;
}

interface Problem {
  /** The most recently changed first. */
  readonly units: readonly ListedUnit[];
  /** How the unit breaks the termbase. */
  readonly messages?: readonly string[];
}

export interface Problems {
  /** The first of them. */
  readonly problems: readonly Problem[];
  readonly count: number;
  /** Of all the duplicates, those that can go: all but the most recently changed of each group. */
  readonly surplus: readonly number[];
}

const MAX_SHOWN = 200;

const keyOf = (segment: Segment): string => JSON.stringify(toInlines(trimmed(segment))).normalize();

/** Groups of units with the same source. A group counts if one of its units passes the filter. */
function* alike(
  db: Database,
  { kind, pair, filter }: ProblemQuery,
  progress?: Progress,
): Generator<Problem> {
  const languages = storedPair(db, pair);
  // Units that a context ID tells apart, or that are for different regions, rightly differ.
  function groupOf(unit: StoredUnit): string {
    const target = unit.texts.find(({ segment }) => segment === textIn(unit, languages.to))!;
    const texts =
      kind === 'duplicates'
        ? unit.texts.map(({ language, segment }) => language + keyOf(segment)).sort()
        : [keyOf(textIn(unit, languages.from)!), target.language];
    return JSON.stringify([contextIdOf(unit) ?? '', texts]);
  }
  const candidates = unitsWithSameText(db, languages.from);
  for (const [done, ids] of candidates.entries()) {
    progress?.(done / candidates.length);
    const units = ids
      .flatMap((id) => readUnit(db, id) ?? [])
      .filter((unit) => listed(unit, languages))
      .sort((a, b) => (b.changedAt ?? 0) - (a.changedAt ?? 0) || b.id - a.id);
    for (const group of Map.groupBy(units, groupOf).values()) {
      const shown = group.map((unit) => listed(unit, languages)!);
      const count =
        kind === 'duplicates'
          ? shown.length
          : new Set(shown.map(({ target }) => keyOf(target))).size;
      if (count > 1 && group.some(({ id }) => passes(db, id, filter))) yield { units: shown };
    }
  }
}

function* breakingTerms(
  db: Database,
  termbase: Database,
  query: ProblemQuery,
  progress?: Progress,
): Generator<Problem> {
  const sources = [storedSource(termbase, { name: '', enforced: true })];
  const { pair } = query;
  for (const unit of listUnits(db, query, progress)) {
    const findings = checkTerms({
      ...unit,
      pair,
      terms: recogniseTerms(unit.source.text, sources, pair),
    });
    if (findings.length > 0)
      yield { units: [unit], messages: [...new Set(findings.map(({ message }) => message))] };
  }
}

export function findProblems(db: Database, query: ProblemQuery, progress?: Progress): Problems {
  function collect(all: Iterable<Problem>): Problems {
    const found = { problems: [] as Problem[], count: 0, surplus: [] as number[] };
    for (const problem of all) {
      if (++found.count <= MAX_SHOWN) found.problems.push(problem);
      for (const { unitId } of query.kind === 'duplicates' ? problem.units.slice(1) : []) {
        if (found.surplus.length < MAX_CHANGED && passes(db, unitId, query.filter))
          found.surplus.push(unitId);
      }
    }
    return found;
  }
  if (query.kind !== 'terms') return collect(alike(db, query, progress));
  if (!query.termbase) throw new Error('Choose a termbase.');
  return withTermbase(query.termbase, 'read', (termbase) =>
    collect(breakingTerms(db, termbase, query, progress)),
  );
}
