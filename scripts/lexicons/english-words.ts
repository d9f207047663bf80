/** WordNet's synset types 1 to 5: noun, verb, adjective, adverb, and adjective again. */
const LETTERS = ' nvara';

/** Senses and attestations that make a word one of about the 1,500 commonest. */
const COMMON = 32;

/** An English word is described by its parts of speech, the most often attested first, and `*` if it is common: `nv*`. */
export function compileEnglish(senseIndex: string): Map<string, string> {
  const counts = new Map<string, Map<string, number>>();
  for (const [, word, type, count] of senseIndex.matchAll(/^([a-z]{2,})%(\d)\S* \d+ \d+ (\d+)/gm)) {
    const parts = counts.get(word!) ?? new Map<string, number>();
    const letter = LETTERS[Number(type)]!;
    counts.set(word!, parts.set(letter, (parts.get(letter) ?? 0) + Number(count) + 1));
  }
  const ranked = (parts: Map<string, number>): string =>
    [...parts.keys()].sort((a, b) => parts.get(b)! - parts.get(a)!).join('');
  const mark = (parts: Map<string, number>): string =>
    [...parts.values()].reduce((a, b) => a + b) >= COMMON ? '*' : '';
  return new Map([...counts].map(([word, parts]) => [word, ranked(parts) + mark(parts)]));
}
