import type { Progress } from '../../platform/threads.ts';
import type { Database } from '../../store/database.ts';
import { filteredIds, type UnitFilter } from '../../store/memory/filters.ts';
import { memoryInfo } from '../../store/memory/info.ts';
import { readUnit, type StoredUnit } from '../../store/memory/units.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';
import { storedPair, textIn, type StoredPair } from './languages.ts';

/** A unit as it is shown in one pair of languages. */
export interface ListedUnit extends Pick<StoredUnit, 'author' | 'changedAt' | 'origin'> {
  readonly unitId: number;
  readonly source: Segment;
  readonly target: Segment;
}

export interface Scope {
  readonly pair: LanguagePair;
  readonly filter: UnitFilter;
}

/** Undefined if the unit lacks one of the languages. */
export function listed(unit: StoredUnit, { from, to }: StoredPair): ListedUnit | undefined {
  const [source, target] = [textIn(unit, from), textIn(unit, to)];
  const { id: unitId, author, changedAt, origin } = unit;
  return source && target && { unitId, source, target, author, changedAt, origin };
}

/** All the units in a scope, the newest first. */
export function* listUnits(
  db: Database,
  { pair, filter }: Scope,
  progress?: Progress,
): Generator<ListedUnit> {
  const [languages, { units }] = [storedPair(db, pair), memoryInfo(db)];
  let done = 0;
  for (const id of filteredIds(db, filter)) {
    progress?.(++done / units);
    const unit = readUnit(db, id);
    const shown = unit && listed(unit, languages);
    if (shown) yield shown;
  }
}
