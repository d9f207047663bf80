import type { Particles } from '../languages/language.ts';
import type { Span } from '../text/segment.ts';
import { isLetter, wordSpansOf } from './folding.ts';

// A separable verb stands in two places: "Wählen Sie die Datei aus", "Switch the pump off".
// Everything here works on folded text.

const endsClause = (folded: string, end: number, { clauseEnd }: Particles): boolean =>
  clauseEnd.test(folded.slice(end, end + 12));

/** Where the particle stands that belongs to a verb ending at `from`. */
export function findParticle(
  folded: string,
  from: number,
  particle: string,
  rules: Particles,
): Span | undefined {
  const ahead = folded.slice(from, from + rules.reach + particle.length + 1);
  const sentence = ahead.split(rules.boundary, 1)[0]!;
  for (
    let at = sentence.indexOf(` ${particle}`);
    at >= 0;
    at = sentence.indexOf(` ${particle}`, at + 1)
  ) {
    const start = from + at + 1;
    const end = start + particle.length;
    if (isLetter(folded[end])) continue;
    if (endsClause(folded, end, rules) || (at === 0 && rules.mayAdjoin)) return { start, end };
  }
  return undefined;
}

/** Each word that could be a separated verb, followed by the one or two words that close its clause. */
export function separatedVerbs(folded: string, rules: Particles): string[] {
  const words = wordSpansOf(folded);
  return words.flatMap((last, index) => {
    if (!endsClause(folded, last.end, rules)) return [];
    if (rules.words && !rules.words.test(last.word)) return [];
    const verbs = words
      .slice(Math.max(0, index - 30), index)
      .filter(({ end }) => last.start - end <= rules.reach);
    const trails = [last.word];
    if (!rules.words && index > 1) trails.push(`${words[index - 1]!.word} ${last.word}`);
    return verbs.flatMap(({ word }) => trails.map((trail) => `${word} ${trail}`));
  });
}
