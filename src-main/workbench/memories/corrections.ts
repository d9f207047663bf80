import type { Database } from '../../store/database.ts';
import { filteredIds, type UnitFilter } from '../../store/memory/filters.ts';
import {
  addUnits,
  lastUnitId,
  readUnit,
  removeUnit,
  restoreUnit,
  type StoredUnit,
} from '../../store/memory/units.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';
import { storedPair, textIn } from './languages.ts';

/** The record of a change to a memory, from which `reverse` undoes it once all later ones are undone. */
export interface Reversal {
  readonly removed: readonly StoredUnit[];
  /** The ids that it added lie between these. */
  readonly added: { readonly after: number; readonly last: number };
}

/** A unit gets its new translation or, without one, is removed. */
export interface Changes {
  readonly pair: LanguagePair;
  readonly units: readonly { readonly unitId: number; readonly target?: Segment | undefined }[];
}

/** What a change removes is held in memory, to be put back. */
export const MAX_CHANGED = 100_000;

function change(db: Database, units: Changes['units'], to: readonly string[]): Reversal {
  if (units.length > MAX_CHANGED) throw new Error('At most 100,000 units can be changed at once.');
  const after = lastUnitId(db);
  const removed = units.map(({ unitId, target }) => {
    const unit = readUnit(db, unitId);
    // A corrected unit gets a new id, so a change that was planned for an older text finds none.
    if (!unit) throw new Error('A unit has changed meanwhile, so nothing was done. Look again.');
    if (target?.text.trim() === '') throw new Error('A translation cannot be empty.');
    removeUnit(db, unitId);
    return unit;
  });
  const corrected = removed.flatMap((unit, at) => {
    const { target } = units[at]!;
    if (!target) return [];
    const old = textIn(unit, to);
    const texts = unit.texts.map((text) =>
      text.segment === old ? { ...text, segment: target } : text,
    );
    return { ...unit, texts, author: undefined, changedAt: Date.now() };
  });
  // The older units go in first, so that they keep their order.
  addUnits(
    db,
    corrected.sort((a, b) => a.id - b.id),
  );
  return { removed, added: { after, last: lastUnitId(db) } };
}

/** Makes all the changes, or none. */
export const changeUnits = (db: Database, { pair, units }: Changes): Reversal =>
  db.transaction(() => change(db, units, storedPair(db, pair).to)).immediate();

export const removeFiltered = (db: Database, filter: UnitFilter): Reversal =>
  db
    .transaction(() =>
      change(
        db,
        filteredIds(db, filter)
          .take(MAX_CHANGED + 1)
          .map((unitId) => ({ unitId }))
          .toArray(),
        [],
      ),
    )
    .immediate();

export function reverse(db: Database, { removed, added }: Reversal): void {
  db.transaction(() => {
    for (let id = added.after + 1; id <= added.last; id++) removeUnit(db, id);
    for (const unit of removed) restoreUnit(db, unit);
  }).immediate();
}
