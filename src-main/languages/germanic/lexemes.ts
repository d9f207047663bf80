/** What Dutch and Swedish share: a compound is one word, and inflects like its last part. */
import type { InflectionClasses, Lexeme, Reading } from '../inflection-classes.ts';
import type { Compounds } from '../language.ts';

const SHORTEST_PART = 3;

const isOfKind = (kind: string) => (lexeme: Lexeme) => lexeme.kind.startsWith(kind);

/** A word's lexemes of one kind: the listed ones, or else those of its longest head, and then the guesses. */
export function lexemesFor(classes: InflectionClasses, lemma: string, kind: string): Lexeme[] {
  const listed = classes.listed(lemma).filter(isOfKind(kind));
  if (listed.length > 0) return listed;
  const heads = classes
    .byHead(lemma, SHORTEST_PART)
    .filter((lexeme) => isOfKind(kind)(lexeme) && lemma.length - lexeme.head.length > 1);
  const longest = heads.filter(({ head }) => head === heads[0]!.head);
  const guesses = classes.guess(lemma).filter(isOfKind(kind));
  // A short head may be a mere ending, as "ring" is in "configurering".
  const isSure = (heads[0]?.head.length ?? 0) > 4 || guesses.length === 0;
  const front = lemma.slice(0, -(heads[0]?.head.length ?? 0));
  return isSure || isFirstPart(classes, front)
    ? [...longest, ...guesses]
    : [...guesses, ...longest];
}

/** The readings of a written word of one kind: as a listed word, or else by its longest head, or else by its ending. */
export function readingsFor(classes: InflectionClasses, word: string, kind: string): Reading[] {
  const fits = ({ lexeme }: Reading): boolean => isOfKind(kind)(lexeme);
  for (let at = 0; at === 0 || at <= word.length - 4; at += at === 0 ? 2 : 1) {
    const readings = classes.analyse(word.slice(at)).filter(fits);
    if (readings.length > 0) return readings;
  }
  return classes.analyseUnknown(word).filter(fits);
}

/** Whether these letters are a word as it begins a compound: with a linking s, or without its last vowel. */
function isFirstPart(classes: InflectionClasses, front: string): boolean {
  const isListed = (word: string): boolean =>
    word.length >= SHORTEST_PART &&
    classes.analyse(word).some(({ lexeme }) => lexeme.kind !== 'adverb');
  const words = [front, front.replace(/[s-]$/, ''), `${front}a`, `${front}e`];
  return (
    front.length >= SHORTEST_PART &&
    words.some((word) => isListed(word) || classes.byHead(word, 4).length > 0)
  );
}

/** `affix` matches the particles, prefixes and suffixes, which make another word of a term, and no compound. */
export function compoundsOf(classes: InflectionClasses, affix: RegExp): Compounds {
  const isLastPart = (rest: string): boolean =>
    rest.length > SHORTEST_PART &&
    !affix.test(rest) &&
    [...rest].some(
      (_, at) =>
        (at === 0 || at >= SHORTEST_PART) &&
        rest.length - at > SHORTEST_PART &&
        classes.analyse(rest.slice(at)).length > 0,
    );
  return {
    possibleParts: (word) =>
      word.length > 60
        ? []
        : [...word].flatMap((_, at) =>
            at >= SHORTEST_PART && word.length - at >= SHORTEST_PART
              ? [word.slice(0, at), word.slice(at)]
              : [],
          ),
    isPart(text, word, part, term) {
      if (
        term.partOfSpeech !== 'noun' ||
        term.text.length < SHORTEST_PART ||
        term.text.includes(' ')
      )
        return false;
      const front = text.slice(word.start, part.start).toLowerCase();
      const rest = text.slice(part.end, word.end).toLowerCase();
      // A short term turns up by chance in many listed words: "bil" in "stabilisator".
      const isListed = classes.analyse(text.slice(word.start, word.end).toLowerCase()).length > 0;
      if (front && rest) return false;
      if (isListed && term.text.length === SHORTEST_PART && (front + rest).length < 5) return false;
      return front
        ? !affix.test(front) && isFirstPart(classes, front)
        : !affix.test(rest) && (isLastPart(rest) || isLastPart(rest.replace(/^s/, '')));
    },
    boundForm: ({ text }) => (/^\p{L}{4,}a$/u.test(text) ? text.slice(0, -1) : undefined),
    isLexicalised: (word) => classes.analyse(word).length > 0,
  };
}
