import type { Span } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import type { Compounds, Particles } from '../language.ts';
import { isCapitalised } from '../letters.ts';
import type { InflectedTerm } from '../paradigm.ts';
import { isCompoundPart, isListedNoun, possibleParts } from './compound.ts';
import { isFunctionWord, isListedVerb, isLowerCaseWord } from './vocabulary.ts';

function isPart(text: string, words: Span, span: Span, term: InflectedTerm): boolean {
  const spelt = (start: number, end: number): string =>
    text
      .slice(start, end)
      .normalize()
      .replace(/\p{Cf}/gu, '')
      .toLowerCase();
  const [before, part, after] = [
    spelt(words.start, span.start),
    spelt(span.start, span.end),
    spelt(span.end, words.end),
  ];
  if (term.partOfSpeech === 'verb') return false;
  // The rest may follow a hyphen, or be left out: "Sicherheits- und Regelventile".
  if (!before && /^(e?[ns]|er?)$/.test(after) && /[-‐‑]/.test(text[words.end] ?? '')) return true;
  const parts = part.split(/[ -]/);
  if (before && parts.length > 1 && part.includes(' ')) return false;
  if (
    term.partOfSpeech === 'adjective'
      ? after !== '' && part !== term.text
      : term.partOfSpeech === 'other' && (isFunctionWord(part) || isLowerCaseWord(part))
  )
    return false;
  // A noun is no part of a verb or an adjective that merely ends like it: "herstellen", "Stellen".
  const whole = before + part + after;
  if (
    !isCapitalised(text.slice(words.start, words.start + 1)) &&
    term.partOfSpeech !== 'adjective' &&
    (!after || isListedVerb(whole))
  )
    return false;
  return (
    (!before || isCompoundPart(before, parts[0]!, parts.length > 1 ? '' : after)) &&
    (!after || isCompoundPart(parts.length > 1 ? '' : before, parts.at(-1)!, after))
  );
}

function boundForm({ text, partOfSpeech }: InflectedTerm): string | undefined {
  const isClipped = partOfSpeech === 'noun' && text.length > 4 && text.endsWith('e');
  return isClipped && !isListedNoun(text.slice(0, -1).toLowerCase())
    ? text.slice(0, -1)
    : undefined;
}

export const compounds: Compounds = {
  possibleParts,
  isPart,
  boundForm,
  isLexicalised: isListedNoun,
};

export const particles: Particles = {
  reach: 300,
  boundary: /[!?;]|(?<=\p{L}{3})\. (?!\d)/u,
  clauseEnd: /^ ?($|[.,;:!?()–—"“”»«]|(und|oder|bzw|sowie|aber|sondern|als|wie)(?!\p{L}))/u,
  // Inside a sentence, a capital marks a noun: "die Wahl", "die Stellen".
  isNoun: (text, span, next) =>
    /[\p{L}\p{N},] $/u.test(text.slice(Math.max(0, span.start - 2), span.start)) &&
    /^\p{Lu}\p{Ll}/u.test(textAt(text, span)) &&
    next !== ' sie',
};

/** Only the capital tells "Weg" from "weg", and "der Druck" from a form of "drucken". */
export function capitalsFit(
  written: string,
  form: string,
  term: InflectedTerm,
  mayHaveCapital: boolean,
): boolean {
  if (isCapitalised(form)) return isCapitalised(written) || !isLowerCaseWord(written);
  return term.partOfSpeech !== 'verb' || mayHaveCapital || !isListedNoun(form);
}
