import { LRUCache } from 'lru-cache';
import { statement, type Database } from '../database.ts';

const VERSION = `SELECT concat_ws(' ', units, changed_at, (SELECT max(id) FROM memory_units))
  FROM memory_info`;

/**
 * Makes a cache of values that are worked out from a memory, each under a name. A value outlives
 * the connection, and is made again once the memory's units have changed.
 */
export function memoryCache<Value extends object>(
  most: number,
): (db: Database, name: string, make: () => Value) => Value {
  const values = new LRUCache<string, { version: string; value: Value }>({ max: most });
  return (db, name, make) => {
    const key = `${placeOf(db)}\0${name}`;
    const version = statement<string>(db, VERSION).pluck().get()!;
    if (values.get(key)?.version !== version) values.set(key, { version, value: make() });
    return values.get(key)!.value;
  };
}

const unnamed = new WeakMap<Database, string>();

/** A database's path, or a made-up one if it is temporary. */
function placeOf(db: Database): string {
  if (db.memory && !unnamed.has(db)) unnamed.set(db, crypto.randomUUID());
  return unnamed.get(db) ?? db.name;
}
