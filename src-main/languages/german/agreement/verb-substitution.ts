/*
 * One verb in place of another. The old word's shape and its clause tell which form is needed, so the
 * old verb need not be known. Where they leave a doubt, each form is offered, the likeliest first.
 */
import type { Span } from '../../../text/segment.ts';
import type { Replacement } from '../../../text/splice.ts';
import { casedFor, type Edit } from '../../edits.ts';
import type { Substitution } from '../../language.ts';
import { casedLike } from '../../letters.ts';
import type { Paradigm } from '../../paradigm.ts';
import { ACCUSATIVE, PERSONAL } from '../determiners.ts';
import { inflect } from '../inflect.ts';
import { ADJECTIVE_ENDING, isListedAdjective, isListedVerb, isParticiple } from '../vocabulary.ts';
import { isPreposition, readPhrase } from './attributes.ts';
import { clauseEnd, isAuxiliary, SUBORDINATOR } from './clause.ts';
import { RELATIVE_PRONOUN } from './pronouns.ts';
import { particleOf, PARTICLES } from './verb-places.ts';
import { cellOf, infinitivesOf, joined, ROWS, usualForms } from './verbs.ts';
import {
  clauseAround,
  isAdjective,
  isAttribute,
  isConjunction,
  readingsOfNoun,
  wordsIn,
  type Word,
} from './words.ts';

/** The old verb in its sentence. */
interface OldVerb {
  readonly text: string;
  /** All that the new verb replaces there. */
  readonly place: Span;
  readonly particle: Span | undefined;
  readonly word: Word;
  /** The other words of its clause. */
  readonly before: readonly Word[];
  readonly after: readonly Word[];
  /** The verbs of which it may be a form. */
  readonly verbs: readonly Paradigm[];
}

const IMPERATIVE = 4;

const PARTICLE = new RegExp(`^(?:${PARTICLES})$`);
const WITH_ZU = /^\p{L}{2,}?zu(\p{L}{3,}n)$/u;
const WITH_GE = new RegExp(`^(?:${PARTICLES})?ge\\p{L}{2,}(?:t|en)$`, 'u');
const TAKES_PARTICIPLE =
  /^(w[iu]rde?n?|werden|worden|ist|sind|sein|ware?n?|hat|haben|hatten?|als)$/;
const NEGATION = /^(nicht|nie|niemals|kein(e[mnrs]?|esfalls)?)$/;

/** What an adverb becomes beside a particle that is spelt like it: "zu fest" and "fest". */
const ADVERB_BESIDE: Readonly<Record<string, string>> = { fest: 'stark', hoch: 'weit' };

/** The noun "Waren" does not. */
export const takesParticiple = (word?: Word): boolean =>
  word?.isNoun === false && TAKES_PARTICIPLE.test(word.lower);

const asVerb = (verb: string): Paradigm => inflect(verb, { partOfSpeech: 'verb' });

function readVerb({ text, place, former }: Substitution): OldVerb | undefined {
  const words = wordsIn(text);
  const own = words.filter(({ start, end }) => start < place.end && end > place.start);
  const adjoining = own.length === 2 && PARTICLE.test(own[1]!.lower) ? own.pop() : undefined;
  const word = own.at(-1);
  if (!word) return undefined;
  const clause = clauseAround(words, words.indexOf(word));
  const particle = place.particle ?? adjoining ?? particleOf(text, word);
  return {
    text,
    place: { start: own[0]!.start, end: word.end },
    particle,
    word,
    before: clause.filter(({ start }) => start < own[0]!.start),
    after: clause.filter(({ start }) => start > word.start),
    verbs: [...(former ? [former.text] : []), ...infinitivesOf(word.lower)].map(asVerb),
  };
}

const put = ({ text, place }: OldVerb, form: string): Replacement => ({
  ...place,
  text: casedFor(form, text, place),
});

const isPastParticiple = (word: string, { verbs }: OldVerb): boolean =>
  isParticiple(word) ||
  verbs.some((verb) => cellOf(verb, ROWS.participles, 0).includes(word)) ||
  (!isListedVerb(word) && (word.endsWith('en') || WITH_GE.test(word)));

/** Whether the clause has its finite verb, or a word that sends that to the end, before this one. */
function comesLate({ before }: OldVerb): boolean {
  const [first, second] = before;
  return (
    SUBORDINATOR.test(first?.lower ?? '') ||
    [first, second].some(
      (word) => RELATIVE_PRONOUN.test(word?.text ?? '') && first!.text === first!.lower,
    ) ||
    before.some(
      ({ lower, text, isNoun }, at) =>
        (!isNoun && isAuxiliary(lower)) || (at > 0 && text === 'Sie'),
    )
  );
}

/** The new verb's finite forms in the person and tense of the old one, with the particle last. */
function finiteForms({ word: { lower }, verbs, before }: OldVerb, verb: Paradigm): string[] {
  const isWritten = (form: string): boolean =>
    form.split(' ')[0] === lower || joined(form) === lower;
  const cells = [
    ...[ROWS.thirdPlural, ROWS.thirdSingular].flatMap((row) =>
      [0, 1].map((at) => [row, at] as const),
    ),
    ...(before.length === 0 ? [[ROWS.secondSingular, IMPERATIVE] as const] : []),
    ...[ROWS.firstSingular, ROWS.secondSingular].map((row) => [row, 0] as const),
    [ROWS.secondSingular, IMPERATIVE] as const,
  ];
  const [row, tense] = cells.find((cell) =>
    verbs.some((old) => cellOf(old, ...cell).some(isWritten)),
  ) ?? [
    lower.endsWith('n') ? ROWS.thirdPlural : ROWS.thirdSingular,
    Number(/[^nt]$|ten$/.test(lower)),
  ];
  return tense === IMPERATIVE
    ? cellOf(verb, row, tense).slice(-1)
    : cellOf(verb, row, tense).slice(0, 1);
}

/** Writes a particle over a span, or at an empty one. The span takes in the space before it. */
function putParticle({ text }: OldVerb, { start, end }: Span, particle: string): Replacement {
  const doubled = particle !== '' && text.slice(0, start).endsWith(` ${particle}`);
  if (!doubled) return { start, end, text: particle && ` ${particle}` };
  const adverb = ADVERB_BESIDE[particle];
  return { start: start - particle.length, end, text: adverb ? `${adverb} ${particle}` : particle };
}

/**
 * "Erstellen und prüfen Sie den Plan" becomes "Legen Sie den Plan an und prüfen Sie ihn". A negation is
 * repeated, or the second verb would ask for what was forbidden.
 */
function beforeSecondCommand(old: OldVerb, stem: string, particle: string): Edit[] {
  const [and, second, person, ...object] = old.after;
  const at = object.findIndex(({ isNoun }) => isNoun);
  if (!isConjunction(and) || person?.text !== 'Sie' || at < 0) return [];
  if (object.slice(0, at).some((word) => isPreposition(word) || word.text === 'sie')) return [];
  const own = particleOf(old.text, second!);
  const end = own ? own.start - 1 : clauseEnd(old.text, person.end);
  const isNegated = object.some(({ lower, start }) => start < end && NEGATION.test(lower));
  const pronouns = readPhrase(
    [person, ...object.slice(0, at)],
    readingsOfNoun(object[at]!.text),
  )[0]!
    .readings.filter((reading) => reading.case === ACCUSATIVE)
    .map(PERSONAL);
  const next = (pronoun: string): string =>
    isNegated
      ? `und ${second!.text} Sie ${pronoun} nicht`
      : `${and!.text} ${second!.text} Sie ${pronoun}`;
  return [...new Set(pronouns)].map((pronoun) => [
    put(old, stem),
    { start: and!.start, end: person.start, text: '' },
    { start: end, end, text: ` ${particle} ${next(pronoun)}` },
  ]);
}

/** A finite form at the front of a main clause, with its particle at the end. */
function separated(old: OldVerb, form: string): Edit[] {
  const { text, place, particle } = old;
  const [stem = '', ...rest] = form.split(' ');
  const trail = rest.join(' ');
  const regrouped = trail && !particle ? beforeSecondCommand(old, stem, trail) : [];
  if (regrouped.length > 0) return regrouped;
  const [and, , person] = old.after;
  const isFirstCommand = isConjunction(and) && person?.text === 'Sie';
  const close = clauseEnd(text, isFirstCommand ? person.end : place.end);
  const span = particle
    ? { start: particle.start - 1, end: particle.end }
    : { start: close, end: close };
  return [[put(old, stem), putParticle(old, span, trail)]];
}

function finite(old: OldVerb, verb: Paradigm): Edit[] {
  const { word, before, after, particle } = old;
  const [next, second, third] = after.map(({ text }) => text);
  const isCommand =
    /^(Sie|wir)$/.test(next ?? '') ||
    (third === 'Sie' && before.length === 0 && isConjunction(after[0]) && second!.endsWith('n'));
  const isInfinitive = word.lower.endsWith('n');
  const endsClause = !next || isConjunction(after[0]) || isAuxiliary(next);
  const opensAsNoun = isInfinitive && before.length === 0;
  const isLast =
    !isCommand &&
    (endsClause ? isInfinitive || comesLate(old) : opensAsNoun || (isInfinitive && comesLate(old)));
  const isSure = isCommand || (isLast && (comesLate(old) || opensAsNoun));
  return finiteForms(old, verb).flatMap((form) => {
    const whole = [[put(old, joined(form, verb.forms[0]))]];
    if (isLast) return isSure ? whole : [...whole, ...separated(old, form)];
    return [
      ...separated(old, form),
      ...(isSure || particle || !(endsClause || isInfinitive) ? [] : whole),
    ];
  });
}

/** The ways to write a verb term in the form, and at the places, that the old verb has. */
export function substituteVerb(substitution: Substitution): Edit[] {
  const old = readVerb(substitution);
  if (!old) return [];
  const { text, word, before, after, place } = old;
  const verb = asVerb(substitution.term.text);
  const { withZu, past, present } = usualForms(verb);
  const zu = before.at(-1)?.lower === 'zu' ? before.at(-1) : undefined;
  const afterZu = (form: string): Edit[] => [
    [zu ? { start: zu.start, end: place.end, text: casedLike(form, zu.text) } : put(old, form)],
  ];
  const hasZu = (form: string): boolean =>
    !!zu || (!isListedVerb(form) && isListedVerb(WITH_ZU.exec(form)?.[1] ?? ''));

  const stem = word.lower.replace(ADJECTIVE_ENDING, '');
  const ending = word.lower.slice(stem.length);
  if (ending && isAttribute(wordsIn(text), word)) {
    if (/[elr]nd$/.test(stem) && isParticiple(stem))
      return hasZu(stem.slice(0, -1))
        ? afterZu(`${withZu}d${ending}`)
        : [[put(old, present + ending)]];
    if (isPastParticiple(stem, old) || (old.verbs.length === 0 && isAdjective(word)))
      return [[put(old, past + ending)]];
  }
  if (old.verbs.length === 0 && isListedAdjective(word.lower)) return [[put(old, past)]];
  if (word.lower.endsWith('n') && hasZu(word.lower)) return afterZu(withZu);
  if (/[elr]nd$/.test(word.lower) && isParticiple(word.lower)) return [[put(old, present)]];

  const asParticiple = isPastParticiple(word.lower, old) ? [[put(old, past)]] : [];
  const isOnlyParticiple =
    WITH_GE.test(word.lower) &&
    infinitivesOf(word.lower).every((each) => !each.includes('ge') || each.endsWith('gen')) &&
    !isListedVerb(word.lower);
  const isPassive = takesParticiple(after[0]) && word.lower.endsWith('t');
  if (asParticiple.length > 0 && (isOnlyParticiple || isPassive)) return asParticiple;
  const hasAuxiliary = [...before, ...after].some(takesParticiple);
  const isLabel =
    !comesLate(old) &&
    /^(|von|am|durch)$/.test(after[0]?.lower ?? '') &&
    (word.lower.endsWith('t') || (isParticiple(word.lower) && !isListedVerb(word.lower)));
  const isParticipleLikelier =
    (hasAuxiliary || isLabel) && after[0]?.text !== 'Sie' && !old.particle;
  return isParticipleLikelier
    ? [...asParticiple, ...finite(old, verb)]
    : [...finite(old, verb), ...(old.particle || after[0]?.text === 'Sie' ? [] : asParticiple)];
}
