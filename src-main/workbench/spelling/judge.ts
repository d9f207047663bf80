import { baseLanguage } from '../../text/language.ts';

type IsKnown = (word: string) => boolean;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Shorter parts would let too many slips pass as compounds. */
const SHORTEST_PART = 4;

/** Whether a piece can begin a compound: `Pumpen`, `Wartungs`, `Absperr`, `Schul`. */
function canBegin(piece: string, isKnown: IsKnown): boolean {
  const noun = capitalised(piece);
  const linked = /(?:ung|heit|keit|schaft|ion|tät|ling|tum)$/.test(piece);
  if (linked) return false;
  return (
    isKnown(noun) ||
    (piece.endsWith('s') && !piece.endsWith('ss') && isKnown(noun.slice(0, -1))) ||
    isKnown(`${piece.toLowerCase()}en`)
  );
}

/** German joins words freely, and no dictionary allows every joint. */
function isCompound(word: string, isKnown: IsKnown, parts = 4): boolean {
  const isNoun = /^\p{Lu}/u.test(word);
  for (let cut = word.length - SHORTEST_PART; cut >= SHORTEST_PART; cut--) {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)];
    if (/\p{Lu}/u.test(tail)) return false;
    const isAdjective = /(?:isch|lich|ig|bar|iert|los|frei|nt|al|iv)(?:e[mnrs]?)?$/.test(tail);
    // The dictionary takes any word with a capital, so a noun is one that it refuses without.
    const ends = isKnown(tail) ? isAdjective : isNoun && isKnown(capitalised(tail));
    if (!ends) continue;
    if (canBegin(head, isKnown)) return true;
    const inner = capitalised(head);
    const stems = inner.endsWith('s') ? [inner, inner.slice(0, -1)] : [inner];
    if (parts > 2 && stems.some((stem) => isCompound(stem, isKnown, parts - 1))) return true;
  }
  return false;
}

/** The shipped English dictionary is American. */
const FROM_BRITISH: readonly (readonly [RegExp, string])[] = [
  [/(?<=\p{L}{2})our/u, 'or'],
  [/(?<=\p{L}{3}[iy])s(?=e|ing|ation|able)/u, 'z'],
  [/(?<=[bt])re(?=s?$)/, 'er'],
  [/(?<=[ea])ll(?=ed$|ing$|[eo]rs?$)/, 'l'],
  [/(?<=(?:def|off|lic|pret)en)c(?=e)/, 's'],
  [/(?<=log)ue(?=s?$)|(?<=program)me(?=s?$)/, ''],
];

/** The ways in which the shipped dictionary may spell a word of this region. */
function respellings(word: string, language: string): string[] {
  if (/^de-(CH|LI)/.test(language)) {
    return Array.from(
      word.matchAll(/ss/g),
      ({ index }) => `${word.slice(0, index)}ß${word.slice(index + 2)}`,
    );
  }
  if (baseLanguage(language) !== 'en' || language === 'en-US') return [];
  return FROM_BRITISH.map(([pattern, american]) => word.replace(pattern, american));
}

/**
 * Whether a word is rightly spelt. `own` holds the words of the user and the termbases in lower
 * case; they count as parts of compounds too.
 */
export function isSpeltRight(
  word: string,
  language: string,
  inDictionary: IsKnown,
  own: ReadonlySet<string>,
): boolean {
  if (own.has(word.toLowerCase()) || inDictionary(word)) return true;
  const isKnown: IsKnown = (part) =>
    inDictionary(part) ||
    (/^\p{Lu}/u.test(part) && own.has(part.toLowerCase())) ||
    respellings(part, language).some(inDictionary);
  if (isKnown(word)) return true;
  if (baseLanguage(language) === 'de') return isCompound(word, isKnown);
  return word.endsWith("'s") && own.has(word.slice(0, -2).toLowerCase());
}
