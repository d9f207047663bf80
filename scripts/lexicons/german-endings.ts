/** The fewest nouns that can speak for an ending. */
const LEAST_VOTERS = 4;
const LONGEST_ENDING = 5;

/** With any other ending a new term is a thing, and does not decline like Jesuit or Soldat. */
const WEAK_ENDING = /(ist|[ae]nt|graph|graf|nom|krat|naut)$/;

/** A suffix speaks only for itself: Freiheit says nothing of Graphit. */
const SUFFIX = /(eit|aft|ung|ion|tät|mus|chen|lein)$/;

/** A compound would give its head's habits a second vote: Augenlid would speak for Phospholipid. */
function isCompound(word: string, nouns: ReadonlyMap<string, string>): boolean {
  for (let at = 3; at <= word.length - 3; at++) {
    const [first, head] = [word.slice(0, at), word.slice(at)];
    const hasFirst = [first, first.replace(/(e?n|e?s)$/, ''), `${first}e`].some((x) =>
      nouns.has(x),
    );
    if (nouns.has(head) && (head.length > 4 || hasFirst)) return true;
  }
  return false;
}

/** The commonest first. */
const byCount = (items: readonly string[], keyOf: (item: string) => string): string[][] =>
  [...Map.groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length);

const pluralOf = (reading: string): string => reading.split(' ')[4]!;

/**
 * An ending is described like a noun, with a reading for each gender that its nouns have, the
 * likeliest first. Umlauts and the plural in -er have no vote, since no new word takes them.
 */
export function compileEndings(nouns: ReadonlyMap<string, string>): Map<string, string> {
  const voters = new Map<string, string[]>();
  for (const [word, description] of nouns) {
    // A new term is taken to have a plural.
    const reading = /(?<=^|\|)[mfn]+( [^ |]*){3} [^ |]+/.exec(description)?.[0];
    if (!reading || /[3-9äöü]|0er$/.test(reading) || isCompound(word, nouns)) continue;
    if (reading.includes('0en 0en') && !WEAK_ENDING.test(word)) continue;
    const shortest = Math.max(SUFFIX.exec(word)?.[0].length ?? 1, parseInt(pluralOf(reading), 10));
    for (let size = shortest; size <= Math.min(LONGEST_ENDING, word.length - 1); size++) {
      const ending = word.slice(-size);
      if (!voters.has(ending)) voters.set(ending, []);
      voters.get(ending)!.push(reading.replace(/^(\w)\w*/, '$1'));
    }
  }
  const endings = new Map<string, string>();
  for (const [ending, votes] of voters) {
    const readings = byCount(votes, pluralOf)
      .flatMap((same) => byCount(same, (reading) => reading[0]!))
      .filter((same) => same.length >= LEAST_VOTERS)
      .map((same) => byCount(same, String)[0]![0]!)
      .filter((reading, at, all) => all.findIndex((other) => other[0] === reading[0]) === at);
    if (readings.length > 0) endings.set(ending, readings.join('|'));
  }
  return endings;
}
