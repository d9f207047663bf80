/** Remembers the results for about `size` recent keys, so that memory stays flat. */
export function memo<T>(size: number): (key: string, make: () => T) => T {
  let recent = new Map<string, T>();
  let older = new Map<string, T>();
  return (key, make) => {
    let value = recent.get(key);
    if (value !== undefined) return value;
    value = older.get(key) ?? make();
    if (recent.size >= size / 2) [older, recent] = [recent, new Map<string, T>()];
    recent.set(key, value);
    return value;
  };
}
