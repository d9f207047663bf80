import type { Unit } from '../../formats/memories/unit.ts';
import type { Database } from '../../store/database.ts';
import { addUnits, readUnit, removeUnit, unitIds } from '../../store/memory/units.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';
import { storedPair, textIn } from './languages.ts';

/** The record of a change to a unit, from which `reverse` undoes it. */
export interface Reversal {
  readonly removed: Unit;
  readonly addedId?: number;
}

/** Removes a unit or, given a new translation, replaces it by one that has that. */
export function changeUnit(
  db: Database,
  id: number,
  correction?: { readonly pair: LanguagePair; readonly target: Segment },
): Reversal {
  return db
    .transaction(() => {
      const removed = readUnit(db, id);
      if (!removed) throw new Error('This unit is no longer in the memory.');
      if (correction?.target.text.trim() === '') throw new Error('A translation cannot be empty.');
      const old = correction && textIn(removed, storedPair(db, correction.pair).to);
      removeUnit(db, id);
      if (!correction) return { removed };
      const texts = removed.texts.map((text) =>
        text.segment === old ? { ...text, segment: correction.target } : text,
      );
      const isNew =
        addUnits(db, [{ ...removed, texts, author: undefined, changedAt: Date.now() }]) > 0;
      return { removed, ...(isNew && { addedId: unitIds(db, 'newest').next().value as number }) };
    })
    .immediate();
}

export function reverse(db: Database, { removed, addedId }: Reversal): void {
  db.transaction(() => {
    if (addedId !== undefined) removeUnit(db, addedId);
    addUnits(db, [removed]);
  }).immediate();
}
