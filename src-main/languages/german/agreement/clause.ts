/** A German clause's subject, and the place of its verb. Where the reading is in doubt, nothing is changed. */
import type { Span } from '../../../text/segment.ts';
import { capitalise, isCapitalised, opensSentence } from '../../letters.ts';
import { determinerOf } from '../determiners.ts';
import { inflect } from '../inflect.ts';
import { isFunctionWord, isListedAdjective, isListedVerb, isParticiple } from '../vocabulary.ts';

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words.replaceAll(' ', '|')})$`, 'iu');

export const SINGULAR_AUXILIARY = oneOf('ist war wird wurde hat hatte kann muss soll sollte darf');
export const PLURAL_AUXILIARY = oneOf(
  'sind waren werden wurden haben hatten können müssen sollen sollten dürfen',
);

export const isAuxiliary = (word: string): boolean =>
  SINGULAR_AUXILIARY.test(word) ||
  PLURAL_AUXILIARY.test(word) ||
  /^(k[oö]nnte|m[uü]sste|möchte|wollte|würde)n?$|^(will|wollen|lässt|lassen|sein)$/i.test(word);

export const SUBORDINATOR = oneOf(
  'wenn falls dass ob weil da damit bevor ehe nachdem sobald solange sofern während obwohl indem ' +
    'bis wie wo was um sodass wobei',
);
const PRONOUN = oneOf('ich wir er sie es man sich');

const bare = (words: string): string => words.replaceAll(' ', '').toLowerCase();

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}-]+/gu) ?? [];

const nextWord = (after: string): string => /^ (\S+?)[,.;:!?]?(?: |$)/.exec(after)?.[1] ?? '';

/** The words of the clause that this text ends in. */
const lastClause = (text: string): string[] => wordsOf(/[^,;:.!?(]*$/.exec(text)![0]);

/** Whether the text ends inside a clause that a word such as "wenn" opens, and that has no verb yet. */
function awaitsFiniteVerb(text: string): boolean {
  const words = lastClause(text);
  return (
    SUBORDINATOR.test(words[0] ?? '') &&
    !/^(um|wie)$/i.test(words[0]!) &&
    !words.some((word) => isAuxiliary(word) || /^(zu|Sie)$/.test(word))
  );
}

/** Whether the clause that this text ends in has a subject, and no word that takes a second nominative. */
export function hasSubject(text: string): boolean {
  const words = lastClause(text);
  const equates =
    /^(bin|bist|ist|sind|war|waren|wird|werden?|wurden?|bleib\p{L}+|als|wie|und|oder)$/u;
  return (
    words.some((word) => /^(ich|du|er|wir|man)$/.test(word)) &&
    !words.some((word) => equates.test(word))
  );
}

/** Whether a noun between this text and the next word is one in a command's list: "Prüfen Sie A, den B,". */
export function listsObjects(text: string, next = ''): boolean {
  const [verb = '', person, ...rest] = wordsOf(text);
  const isListed = (word: string): boolean =>
    isCapitalised(word) || determinerOf(word) !== undefined || /^(und|oder)$/.test(word);
  return (
    verb.endsWith('n') &&
    person === 'Sie' &&
    /^([,.]|und|oder)$/.test(next) &&
    !text.includes(':') &&
    rest.every(isListed)
  );
}

function isVerb(word: string, next = ''): boolean {
  if (isAuxiliary(word)) return true;
  if (isCapitalised(word) || isFunctionWord(word) || determinerOf(word)) return false;
  if (word.endsWith('t')) return !isListedAdjective(word);
  return isListedVerb(word) && !isCapitalised(next);
}

/** Whether the clause that this text ends in has a verb in the third person that takes no bare infinitive. */
export function hasFullVerb(text: string): boolean {
  const words = lastClause(text);
  const isFull = (word: string): boolean =>
    word.endsWith('t') &&
    isVerb(word) &&
    isListedVerb(word.replace('ä', 'a').replace(/e?t$/, 'en'));
  return (
    !words.some((word) => isAuxiliary(word) || /^(zu|und|oder)$/.test(word)) && words.some(isFull)
  );
}

function opensClause(text: string): boolean {
  const words = wordsOf(text);
  return (
    SUBORDINATOR.test(words[0] ?? '') ||
    /^, (z\.|zum Beispiel|d\.)/.test(text) ||
    words.some((word, at) => word === 'Sie' || isVerb(word, words[at + 1]))
  );
}

/** Where the main clause that goes on at `from` ends. A list of nouns is part of it. */
export function clauseEnd(text: string, from: number): number {
  const isBracketed = /\([^)]*$/.test(text.slice(0, from));
  const stop = isBracketed ? /\)|$/ : /[;:!?](?: |$)| [–—-] |(?<=\p{L}{4})\. | ?[.…]* ?$/u;
  const rest = text.slice(from, from + text.slice(from).search(stop));
  const [own = '', ...others] = rest
    .replace(/(?=, )|(?<!,)(?= (?:und|oder|sowie) )/g, '\0')
    .split('\0');
  const next = others.findIndex(opensClause);
  return from + [own, ...(next < 0 ? others : others.slice(0, next))].join('').trimEnd().length;
}

/** Each polite command that follows another in its sentence, up to the next: "und ziehen Sie nicht daran". */
export function laterCommands(text: string): Span[] {
  const marks = [...text.matchAll(/(?<!\p{L})(\p{L}+n) Sie\b|[.!?;:](?= \p{Lu}|$)|$/gu)].filter(
    ([, verb]) => verb === undefined || (isListedVerb(verb.toLowerCase()) && !isAuxiliary(verb)),
  );
  return marks.flatMap(({ 1: verb, index }, at) =>
    verb && marks[at - 1]?.[1] && /(,|und|oder) $/.test(text.slice(index - 5, index))
      ? { start: index, end: marks[at + 1]!.index }
      : [],
  );
}

/** A joined form belongs at the end of a clause, so what follows it shows that it stands too early. */
function standsTooEarly(before: string, form: string, after: string): boolean {
  const next = nextWord(after);
  if (PRONOUN.test(next)) return true;
  const clause = lastClause(before);
  if (/^(Ich|Er|Es|Wir|Man) $/.test(before)) return true;
  const isMain = !SUBORDINATOR.test(clause[0] ?? '') && clause.at(-1) !== 'zu';
  if (!isMain || clause.some(isAuxiliary)) return false;
  // "Anlegen eines Kontos" is a noun.
  if (determinerOf(next)) return form.endsWith('t') || (clause.length > 0 && !isCapitalised(form));
  const mayBeRelative = /, (\p{Ll}+ )?(de[mnr]|die|das|welche.?) [^,]*$/u.test(before);
  const endsClause = next === '' || isAuxiliary(next) || /^(und|oder|als|wie)$/.test(next);
  return form.endsWith('t') && !isParticiple(form.toLowerCase()) && !mayBeRelative && !endsClause;
}

/** The third person singular of an infinitive that is its clause's only verb: "wenn er sie einschalten,". */
export function finiteForm(text: string, { start, end }: Span): string | null {
  const [before, form, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const next = nextWord(after);
  const isFinite =
    next === ''
      ? awaitsFiniteVerb(before)
      : determinerOf(next) && standsTooEarly(before, form, after);
  if (!isFinite) return null;
  const { table, forms } = inflect(form, { partOfSpeech: 'verb' });
  const [verb = '', ...particle] = table.rows[2]?.cells[0]?.[0]?.split(' ') ?? [];
  return forms.find((each) => bare(each) === bare(particle.join('') + verb)) ?? null;
}

interface SeparatedVerb {
  readonly verb: string;
  readonly particle: string;
  /** Where the particle goes. */
  readonly at: number;
}

/**
 * How to separate the separable verb between `start` and `end`, if it stands joined where a main clause
 * has its finite verb: "Anlegen Sie ein Konto." `split` are its separated forms, such as "legen an".
 */
export function separateVerb(
  text: string,
  { start, end }: Span,
  split: readonly string[],
): SeparatedVerb | null {
  const form = text.slice(start, end);
  const [verb, ...rest] =
    split
      .map((each) => each.split(' '))
      .find(([first, ...others]) => bare(others.join('') + first) === bare(form)) ?? [];
  if (!verb || !standsTooEarly(text.slice(0, start), form, text.slice(end))) return null;
  return {
    verb: opensSentence(text, start) && isCapitalised(form) ? capitalise(verb) : verb,
    particle: rest.join(' '),
    at: clauseEnd(text, end),
  };
}
