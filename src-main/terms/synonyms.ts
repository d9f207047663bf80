// Tells synonyms in one cell, "Hebel, Griff", from one term with a comma or a slash, "km/h".
import { entriesOf, JOINED_PAIRS, RATE_UNITS } from '../languages/glossary-words.ts';
import { isCapitalised } from '../languages/letters.ts';
import { languageOf } from '../languages/registry.ts';
import type { Term } from './concept.ts';
import { readGrammarLabel } from './grammar-notes.ts';
import { markerKind } from './markers.ts';
import { hasPhraseWord, readNotes } from './remarks.ts';

/** A separator that no closing bracket follows before an opening one. */
const SEPARATOR = /( ?\/ ?|[,;] ?)(?![^([{]*[)\]}])/;
const RATES = new Set(entriesOf(RATE_UNITS));
const PAIRS = new Set(entriesOf(JOINED_PAIRS));
const MOST_WORDS = 3;

/** The parts of a text with their notes, and the separators between them. */
function partsOf({ text, language }: Term): { parts: string[]; separators: string[] } {
  const [first = '', ...rest] = text.split(SEPARATOR);
  const [parts, separators] = [[first], [] as string[]];
  for (let at = 0; at < rest.length; at += 2) {
    const [separator = '', part = ''] = rest.slice(at, at + 2);
    if (readGrammarLabel(part, language)) parts.push(parts.pop()! + separator + part);
    else {
      parts.push(part);
      separators.push(separator);
    }
  }
  return { parts, separators };
}

const hasLowerCase = (text: string): boolean => /\p{Ll}|\p{Lo}/u.test(text);

/** Whether the texts could each stand for the same thing. "oil, crude" is one term, inverted. */
function areAlike(texts: readonly string[], language: string): boolean {
  const { capitalisesNouns, mayBe } = languageOf(language);
  const words = texts.map((text) => text.split(' '));
  const isTerm = (text: string, at: number): boolean =>
    /^\p{L}[\p{L}\p{M}\p{N}'’ -]*[\p{L}\p{M}]$/u.test(text) &&
    words[at]!.length <= MOST_WORDS &&
    !hasPhraseWord(text);
  if (!texts.every(isTerm) || !texts.some(hasLowerCase)) return false;
  const spelt = words.filter((x) => hasLowerCase(x.join('')));
  const cases = spelt.map((x) => isCapitalised(x.at(capitalisesNouns ? -1 : 0)!));
  // A spreadsheet gives a cell's first word a capital.
  if (new Set(capitalisesNouns || !cases[0] ? cases : cases.slice(1)).size > 1) return false;
  const adjectives = words.map(
    ([word = '', ...more]) =>
      more.length === 0 && (mayBe(word.toLowerCase(), 'adjective') || /^[a-z]{3,}ed$/.test(word)),
  );
  return adjectives[0] ? words.every((x) => x.length === 1) : !adjectives.includes(true);
}

function split(term: Term, others: readonly Term[]): string[] | 'unclear' | undefined {
  const { parts, separators } = partsOf(term);
  if (parts.length < 2) return undefined;
  const texts = parts
    .filter((text) => markerKind(text) !== 'pending')
    .map((text) => readNotes({ ...term, text }, others).term.text);
  if (!areAlike(texts, term.language)) return undefined;
  const last = texts.at(-1)!;
  if (PAIRS.has(texts.join('/').toLowerCase()) && term.text.includes('/')) return undefined;
  if (!separators.includes('/')) {
    const { capitalisesNouns, mayBe } = languageOf(term.language);
    const word = last.toLowerCase().split(' ').at(-1)!;
    // A name may be inverted, or followed by its place: "Kurdish, Northern", "Paris, Texas".
    const mayBeName =
      !capitalisesNouns &&
      /^\p{Lu}\p{Ll}/u.test(last) &&
      !(mayBe(word, 'noun') && !mayBe(word, 'adjective'));
    return mayBeName && separators[0]!.startsWith(',') ? 'unclear' : parts;
  }
  // Without spaces, a slash may join parts of words, or of a phrase: "Ein/Aus-Schalter".
  const isWord = (text: string): boolean =>
    text.length > 1 && !/\p{Lu}{2}(?!.*\p{Ll}{3})/u.test(text);
  const isShort = texts.some((text) => text.length < 3 && /^[a-z]+$/i.test(text));
  if (isShort || !texts.every(isWord) || RATES.has(last.toLowerCase())) return undefined;
  const lengths = texts.map((text) => text.split(/[ -]/).length);
  if (lengths[0] === 1 && lengths.at(-1)! > 1) return undefined;
  if (texts.every((text) => !text.includes(' '))) return parts;
  const words = texts.flatMap((text) => text.split(' '));
  // "pressure gauge/pressure meter" repeats a word, and "EPS import/export filter" does not.
  return new Set(words).size < words.length ? parts : last.includes(' ') ? undefined : 'unclear';
}

/**
 * The synonyms that a term lists, each with its notes, or undefined if it is one term. `others` are
 * the concept's terms on the other side: "input/output" shows "Eingang/Ausgang" to be one term.
 */
export function splitSynonyms(term: Term, others: readonly Term[]): ReturnType<typeof split> {
  const parts = split(term, others);
  const showsOneTerm = (other: Term): boolean => {
    const { separators } = partsOf(other);
    if (other.text === term.text || / (?:and|or|per|und|oder|pro|et|&) /.test(other.text))
      return true;
    if (separators.length === 0) return false;
    const own = split(other, []);
    if (!Array.isArray(own)) return term.text.includes(separators[0]!.trim());
    const isPair = separators.includes('/') && /\S\/\S/.test(term.text);
    return own.length === parts?.length && (isPair || own.length > 2);
  };
  return parts && others.some(showsOneTerm) ? undefined : parts;
}
