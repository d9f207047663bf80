/** The parts of a unit's target that would make a translation wrong, however much the sentences are alike. */
import { compareFacts } from '../../facts/compare.ts';
import { languageOf } from '../../languages/registry.ts';
import { mean } from '../../platform/numbers.ts';
import type { LanguagePair } from '../../text/language.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import { tokenise } from '../../text/words.ts';
import { type Reading, shareOf } from './reading.ts';

/** The spans of a unit's target that hold its own facts, names and codes, which the sentence lacks. */
export function foreignSpans(
  text: string,
  { tokens, target }: Reading,
  pair: LanguagePair,
): Span[] {
  const own = new Set(tokenise(text.toLowerCase()).map((token) => token.text));
  const theirs = new Set(tokens.map((token) => token.text));
  const isCopied = (word: string): boolean =>
    /\p{N}/u.test(word) || (/\p{Lu}|\p{S}/u.test(word) && theirs.has(word));
  return [
    ...compareFacts(text, target, pair, { converts: false }).flatMap((each) => each.target ?? []),
    ...tokenise(target).filter(({ text: word }) => isCopied(word) && !own.has(word.toLowerCase())),
  ];
}

/** The share of its attention that a target word must give to source words in another form. */
const MIN_REINFLECTED = 0.4;

/**
 * Where the words end that translate a token which the sentence has in another form, as "screws" for
 * "screw". Each span touches the word's last piece and the next one, so the model chooses the ending.
 */
export function staleEndings(
  { target, pieces, isAligned }: Reading,
  isReinflected: (token: number) => boolean,
): Span[] {
  if (!isAligned) return [];
  const shares = pieces.map(({ after }) => shareOf(after, isReinflected));
  if (shares.every((share) => share <= MIN_REINFLECTED)) return [];
  return tokenise(target)
    .filter((word) => mean(shares.filter((_, at) => overlaps(pieces[at]!, word))) > MIN_REINFLECTED)
    .map(({ end }) => ({ start: end - 1, end: end + 1 }));
}

/** The separable verbs of a unit's target. "ab" is right after its own "Nehmen Sie", and wrong after "Entfernen Sie". */
export function separatedVerbs(target: string, language: string): { verb: Span; particle: Span }[] {
  const { particles, infinitiveOf } = languageOf(language);
  if (!particles || !infinitiveOf) return [];
  const words = tokenise(target);
  return words.flatMap((particle, at) => {
    if (!/^\p{Ll}+$/u.test(particle.text) || !particles.clauseEnd.test(target.slice(particle.end)))
      return [];
    const verb = words.slice(0, at).findLast((word) => {
      const next = target.slice(word.end, word.end + 4).toLowerCase();
      const infinitive =
        !particles.isNoun?.(target, word, next) && infinitiveOf(word.text.toLowerCase());
      return infinitive && infinitiveOf(particle.text + infinitive);
    });
    return verb ? { verb, particle } : [];
  });
}

/** Whether a translation has one of the units' separable verbs without any particle: "Nehmen Sie die Haube." */
export function hasHalfVerb(text: string, readings: readonly Reading[], language: string): boolean {
  const verbsIn = (each: string): string[] =>
    separatedVerbs(each, language).map(({ verb }) => textAt(each, verb));
  const theirs = new Set(
    readings.flatMap(({ target, isAligned }) => (isAligned ? verbsIn(target) : [])),
  );
  const taken = theirs.intersection(new Set(tokenise(text).map((word) => word.text)));
  return taken.size > 0 && !taken.isSubsetOf(new Set(verbsIn(text)));
}
