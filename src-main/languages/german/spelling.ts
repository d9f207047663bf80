import { isListedNoun, TAKES_LINKING_S } from './compound.ts';
import type { IsKnown } from '../language.ts';
import { capitalise, isCapitalised } from '../letters.ts';

/*
 * German joins and derives words freely, and the dictionary allows only the joints that its authors
 * met. These rules accept a word that is regularly made of known ones. They are narrow on purpose:
 * each thing that they allow is also a way for a slip to pass.
 */

const SHORTEST_PART = 4;
const SHORT_PART =
  /^(?:typ|art|tag|ort|weg|öl|bau|rad|amt|uhr|gas|see|eis|rat|not|tür|tor|zug|job|web|app|neu|alt|geo|bio|sub)$/;
const PREFIX =
  /^(?:un|ab|an|auf|aus|bei|ein|mit|nach|vor|weg|zu|um|über|unter|durch|hin|her|da|los|fest|fort|zurück|zusammen|weiter|wieder|vorbei|voraus|davon|auseinander|(?:hin|her)(?:ein|aus|auf|zu|unter|weg)|selbst|hoch|viel|weit|meist|nicht|multi|anti|super|post)$/;
const ADJECTIVE =
  /(?:isch|lich|ig|bar|iert|los|frei|nd|nt|al|iv|weit|ogen|eben|ert|uert)(?:e[mnrs]?)?$/;

const isPart = (piece: string): boolean =>
  piece.length >= SHORTEST_PART || SHORT_PART.test(piece.toLowerCase());

/** The dictionary takes any word with a capital, so a noun is one that it refuses without. */
function isNoun(word: string, isKnown: IsKnown): boolean {
  const lower = word.toLowerCase();
  if (isKnown(capitalise(lower)) && !isKnown(lower)) return true;
  // The lexicon is full of rare short words, which count only if the dictionary has them too.
  if (isListedNoun(lower) && (lower.length > 6 || isKnown(lower))) return true;
  const verb = /^(.{4,})ung(?:en)?$/.exec(lower)?.[1];
  return verb !== undefined && isKnown(`${verb}en`) && isKnown(`${verb}t`);
}

/** Whether a piece can begin a compound: `Pumpen`, `Wartungs`, `Absperr`, `Schul`, `Primär`. */
function canBegin(piece: string, isKnown: IsKnown, parts: number): boolean {
  if (TAKES_LINKING_S.test(piece)) return false;
  const lower = piece.toLowerCase();
  const stems = /[^s]s$/.test(lower) ? [lower, lower.slice(0, -1)] : [lower];
  return (
    isKnown(capitalise(lower)) ||
    isKnown(`${lower}en`) ||
    stems.some((stem) => isNoun(stem, isKnown)) ||
    (parts > 1 && stems.some((stem) => isCompound(capitalise(stem), isKnown, parts)))
  );
}

function isCompound(word: string, isKnown: IsKnown, parts: number): boolean {
  const hasCapital = isCapitalised(word);
  for (let cut = word.length - 2; cut >= 2; cut--) {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)];
    if (!isPart(tail)) continue;
    if (tail.length > SHORTEST_PART + 1 && PREFIX.test(head.toLowerCase())) {
      if (isKnown(tail) || (tail.startsWith('zu') && isKnown(tail.slice(2)))) return true;
    }
    const isAdjective = tail.length > SHORTEST_PART && ADJECTIVE.test(tail) && isKnown(tail);
    const ends = isAdjective || (hasCapital && isNoun(tail, isKnown));
    if (ends && isPart(head) && canBegin(head, isKnown, parts - 1)) return true;
  }
  return false;
}

export function isWellFormed(word: string, isKnown: IsKnown): boolean {
  // The `Wartungs-` of "Wartungs- und Pflegeplan".
  if (word.endsWith('-')) return canBegin(word.slice(0, -1), isKnown, 3);
  const participle = /^(\p{L}{4,}(?:iert|end))e[mnrs]?$/u.exec(word)?.[1];
  return (
    (isCapitalised(word) && isNoun(word, isKnown)) ||
    (participle !== undefined && isKnown(participle)) ||
    isCompound(word, isKnown, 3)
  );
}

/** The Swiss write ss where the dictionary may have ß. */
export function withSharpS(word: string): string[] {
  return Array.from(
    word.matchAll(/ss/g),
    ({ index }) => `${word.slice(0, index)}ß${word.slice(index + 2)}`,
  );
}
