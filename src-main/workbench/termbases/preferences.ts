import type { Database } from '../../store/database.ts';
import { setSetting, setting } from '../../store/termbase/concepts.ts';
import type { Search } from '../../store/termbase/search.ts';

export interface SavedSearch {
  readonly name: string;
  readonly search: Search;
}

/** A field of the user's own. With values, it is chosen from a list. */
export interface FieldDefinition {
  readonly name: string;
  readonly level: 'concept' | 'language' | 'term';
  readonly values: readonly string[];
}

/** What the user has set for one termbase. */
export interface Preferences {
  readonly enforcesProposed: boolean;
  readonly searches: readonly SavedSearch[];
  readonly fields: readonly FieldDefinition[];
}

export const preferencesOf = (db: Database): Preferences => ({
  enforcesProposed: setting(db, 'enforcesProposed') !== 0,
  searches: JSON.parse(setting(db, 'searches') ?? '[]') as SavedSearch[],
  fields: JSON.parse(setting(db, 'fields') ?? '[]') as FieldDefinition[],
});

export function setPreferences(db: Database, changed: Partial<Preferences>): void {
  const { enforcesProposed, searches, fields } = changed;
  if (enforcesProposed !== undefined) setSetting(db, 'enforcesProposed', Number(enforcesProposed));
  if (searches) setSetting(db, 'searches', JSON.stringify(searches));
  if (fields) setSetting(db, 'fields', JSON.stringify(fields));
}
