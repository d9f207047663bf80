/** The items of each list that have no partner with the same key in the other. */
export function unpaired<T>(
  a: readonly T[],
  b: readonly T[],
  key: (item: T) => string,
): [T[], T[]] {
  const without = (items: readonly T[], others: readonly T[]): T[] => {
    const partners = Map.groupBy(others, key);
    return items.filter((item) => partners.get(key(item))?.pop() === undefined);
  };
  return [without(a, b), without(b, a)];
}
