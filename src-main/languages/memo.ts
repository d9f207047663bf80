import { LRUCache } from 'lru-cache';

/** Remembers the results for the `size` most recent keys, so that memory stays flat. */
export function memo<T extends NonNullable<unknown>>(
  size: number,
): (key: string, make: () => T) => T {
  // The cache allocates its full size, so it waits for its first use.
  let cache: LRUCache<string, T> | undefined;
  return (key, make) => {
    cache ??= new LRUCache({ max: size });
    let value = cache.get(key);
    if (value === undefined) cache.set(key, (value = make()));
    return value;
  };
}
