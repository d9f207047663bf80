/*
 * Mends a verb term that the model wrote in a wrong form. The model tends to copy the infinitive that it
 * was shown, as one word and in small letters, wherever the verb stands.
 */
import { type Replacement, spanOf, textAt } from '../../../text/splice.ts';
import type { Edit } from '../../edits.ts';
import type { WrittenVerb } from '../../language.ts';
import { capitaliseOpening, casedLike, isCapitalised } from '../../letters.ts';
import type { InflectedTerm, Paradigm } from '../../paradigm.ts';
import { determinerOf, PREPOSITIONS } from '../determiners.ts';
import { inflect } from '../inflect.ts';
import { isListedVerb } from '../vocabulary.ts';
import { adjectiveEndings, isPreposition, readPhrase, strengthOf } from './attributes.ts';
import { ownerOf } from './check.ts';
import { clauseEnd, finiteForm, isAuxiliary, separateVerb, SUBORDINATOR } from './clause.ts';
import { particleOf } from './verb-places.ts';
import { substituteVerb, takesParticiple } from './verb-substitution.ts';
import { cellOf, joined, ROWS, usualForms } from './verbs.ts';
import {
  clauseAround,
  isAdjective,
  isConjunction,
  readingsOfNoun,
  type Word,
  wordsIn,
} from './words.ts';

/** A written verb in its clause. */
interface Verb extends WrittenVerb {
  readonly written: string;
  /** That of the term's translations which the model wrote. */
  readonly target: InflectedTerm;
  readonly lemma: string;
  readonly paradigm: Paradigm;
  /** The other words of its clause. */
  readonly before: readonly Word[];
  readonly after: readonly Word[];
}

/** Gives the edit that mends one kind of fault, or nothing if the verb does not have it. */
type Rule = (verb: Verb) => Edit | undefined;

const put = ({ place: { start, end } }: Verb, text: string): Replacement => ({ start, end, text });

/** Puts a particle at the clause's end, unless the model has written it there as well. */
function putParticle(
  { text, place }: Pick<Verb, 'text' | 'place'>,
  at: number,
  particle: string,
): Replacement {
  const isThere = particle === '' || text.slice(place.end, at).endsWith(` ${particle}`);
  return { start: at, end: at, text: isThere ? '' : ` ${particle}` };
}

/** "zum Abnehmen der Haube", and the name of a button: "Klicken Sie auf Freigeben." */
const asNoun: Rule = (verb) => {
  const { written, lemma, before, after, source, term } = verb;
  const [last, previous] = [before.at(-1)?.lower ?? '', before.at(-2)];
  const isLabel = term.start > 0 && isCapitalised(textAt(source, term));
  if (isLabel && last !== 'zu' && PREPOSITIONS.has(last))
    return [put(verb, capitaliseOpening(written))];
  const hasAttribute = /^(de[rs]|(ein|dies|ihr)e[rs]|aller|von)$/.test(after[0]?.lower ?? '');
  const hasArticle = /^d(as|em|es)$/.test(last);
  const isNoun =
    /^(zum|beim|vom|im|ins|fürs)$/.test(last) ||
    (hasArticle && isPreposition(previous) && before.length > 2) ||
    (hasAttribute && (hasArticle || (last !== 'zu' && PREPOSITIONS.has(last))));
  if (!isNoun || written !== lemma || lemma.includes(' ')) return undefined;
  return [put(verb, capitaliseOpening(lemma) + (last === 'des' ? 's' : ''))];
};

/** "zu" goes inside a separable verb, "abzulegen" and "abzulegende", and "ohne" and "um" call for it. */
const withZu: Rule = (verb) => {
  const { written, lemma, before, after, paradigm, place, phrase } = verb;
  const form = usualForms(paradigm).withZu;
  const ending = written.startsWith(lemma) ? written.slice(lemma.length) : undefined;
  const last = before.at(-1);
  if (last?.text === 'zu' && ending !== undefined && /^(de[mnrs]?)?$/.test(ending))
    return form === `zu ${lemma}`
      ? []
      : [{ start: last.start, end: place.end, text: form + ending }];
  const isDependent = phrase.verbForm === 'gerund' || phrase.verbForm === 'infinitive';
  const lacksZu =
    /^(um|ohne|statt|anstatt)$/.test(before[0]?.lower ?? '') &&
    after.length === 0 &&
    !before.some(({ text, lower }) => /^(zu|dass|Sie)$/.test(text) || isAuxiliary(lower));
  return isDependent && lacksZu && ending === '' ? [put(verb, form)] : undefined;
};

/** The ending of a verb that stands before a noun as its attribute. */
function attributeEnding({ written, lemma, before, after }: Verb): string | undefined {
  const noun = after.find((word) => !isAdjective(word));
  if (!noun?.isNoun) return undefined;
  if (written.toLowerCase() !== lemma) return /(?<=[dt])e[mnrs]?$/.exec(written)?.[0];
  const [phrase] = readPhrase(before, readingsOfNoun(noun.text));
  const [reading] = phrase!.readings;
  return phrase!.opener && reading && adjectiveEndings(reading)[strengthOf(phrase!, reading)];
}

/** What was done takes the past participle: "die abgelegten Dateien", "wird abgelegt", "Datei abgelegt". */
const asParticiple: Rule = (verb) => {
  const { written, lemma, before, after, paradigm, phrase, source, term } = verb;
  const { past, present, withZu } = usualForms(paradigm);
  const lower = written.toLowerCase();
  const right = [
    withZu,
    ...cellOf(paradigm, ROWS.participles, 0).filter((form) => form !== present),
  ];
  const isGuessed = paradigm.origin !== 'lexicon' && lower !== lemma && !lower.startsWith(present);
  if (phrase.verbForm !== 'past' || isGuessed || right.some((form) => lower.startsWith(form)))
    return undefined;
  const as = (ending = ''): Edit => [put(verb, casedLike(past + ending, written))];
  const isPresent = lower.startsWith(present);
  const others = [...before, ...after];
  // "Der Fahrer lieferte Waren" has no participle.
  const mayBeFinite =
    !isPresent && lower !== lemma && before.some((word) => !determinerOf(word.lower));
  const ending = !mayBeFinite && before.at(-1)?.text !== 'Sie' && attributeEnding(verb);
  if (ending) return as(ending);
  if (isPresent) return lower === present ? as() : undefined;
  if (others.some(({ text }) => /^(Sie|[Ww]ir|[Mm]an|zu|und|oder|lassen|lässt)$/.test(text)))
    return undefined;
  const isLabel =
    lower === lemma &&
    after.length === 0 &&
    before.length > 0 &&
    before.every(({ isNoun }) => isNoun) &&
    /^\S+( \S+)? $/.test(source.slice(0, term.start));
  const endsClause = after.every((word) => takesParticiple(word) || isAuxiliary(word.text));
  const hasAuxiliary = others.some(takesParticiple);
  const hasModal = after.length > 0 && !takesParticiple(after[0]);
  return isLabel || (endsClause && hasAuxiliary && !hasModal) ? as() : undefined;
};

/** The finite verb follows the subject that opens a sentence: "Der Lüfter hält an", not "Der Lüfter anhalten". */
const afterSubject: Rule = (verb) => {
  const { text, written, lemma, before, after, paradigm, phrase, place } = verb;
  const noun = before.find(({ isNoun }, at) => isNoun && !before[at + 1]?.isNoun);
  const isSubject =
    !/[\p{L}\p{N}]/u.test(text.slice(0, before[0]?.start)) &&
    !SUBORDINATOR.test(before[0]?.lower ?? '') &&
    before.every((word) => word.isNoun || determinerOf(word.lower) || isAdjective(word)) &&
    !after.some(({ lower }, at) => at < 2 && isAuxiliary(lower));
  if (!phrase.subject || !noun || !isSubject || lemma.startsWith('sich ')) return undefined;
  const [singular = '', plural = ''] = [ROWS.thirdSingular, ROWS.thirdPlural].map(
    (row) => cellOf(paradigm, row, 0)[0],
  );
  if (![singular, plural].some((form) => joined(form, lemma) === written)) return undefined;
  const readings = readPhrase(before.slice(0, before.indexOf(noun)), readingsOfNoun(noun.text))[0]!
    .readings;
  // The source's number counts only where the German noun allows it.
  const wasPlural = phrase.subject === 'plural';
  const isPlural = readings.some((each) => each.isPlural === wasPlural)
    ? wasPlural
    : written === joined(plural, lemma);
  const [stem = '', ...particle] = (isPlural ? plural : singular).split(' ');
  return [put(verb, stem), putParticle(verb, clauseEnd(text, place.end), particle.join(' '))];
};

/** "Ausbauen und reinigen Sie den Filter" becomes "Bauen Sie den Filter aus und reinigen Sie ihn". */
const beforeSecondCommand: Rule = ({ text, place, target, before, after }) => {
  const isFirst = before.length === 0 && isConjunction(after[0]);
  if (!isFirst || after[2]?.text !== 'Sie' || !target.split) return undefined;
  const [edit] = substituteVerb({ text, place, term: target });
  return edit?.length === 3 ? edit : undefined;
};

/** Conjugates the verb for "when the user starts it", and separates it: "Anlegen Sie es." becomes "Legen Sie es an." */
function asFinite(verb: Verb): Edit[] {
  const { text, place, written, lemma, phrase } = verb;
  const { forms, split = [] } = verb.target;
  const { start, end } = place;
  const finite = phrase.verbForm === 'third-person' && written === lemma && finiteForm(text, place);
  const form = finite && forms.includes(finite) ? finite : written;
  const whole = form === written ? [] : [put(verb, form)];
  const changed = text.slice(0, start) + form + text.slice(end);
  const parts =
    usualForms(verb.paradigm).separates &&
    separateVerb(changed, { start, end: start + form.length }, split);
  if (!parts) return [whole];
  const at = parts.at - form.length + written.length;
  return [[put(verb, parts.verb), putParticle(verb, at, parts.particle)], whole];
}

/** The first rule that finds its fault mends it. Those that move a particle need the whole clause. */
export function repairVerb(written: WrittenVerb): Edit[] {
  const { text, place, term, isUnfinished } = written;
  const target = ownerOf(term.targets, textAt(text, place));
  if (target.partOfSpeech !== 'verb') return [[]];
  const words = wordsIn(text);
  const clause = clauseAround(
    words,
    words.findIndex(({ end }) => end > place.start),
  );
  const verb = {
    ...written,
    written: textAt(text, place),
    target,
    lemma: target.text,
    paradigm: inflect(target.text, { partOfSpeech: 'verb' }),
    before: clause.filter(({ end }) => end <= place.start),
    after: clause.filter(({ start }) => start >= place.end),
  };
  const rules = isUnfinished
    ? [asNoun]
    : [asNoun, withZu, asParticiple, afterSubject, beforeSecondCommand];
  const edit = rules
    .values()
    .map((rule) => rule(verb))
    .find(Boolean);
  if (edit) return [edit, []];
  return isUnfinished ? [[]] : asFinite(verb);
}

/** A polite command whose verb begins with a particle that is always separated. */
const JOINED_COMMAND =
  /(?<=^\P{L}{0,9}|[.:!?,] | und | oder )(?:ab|an|auf|aus|ein|fest|fort|frei|her|hin|hoch|mit|nach|vor|weg|zu)\p{L}{3,}n(?= Sie\b)/giu;

/** The model leaves even a verb that is no term in one piece at times: "Abdecken Sie das Gerät nicht." */
export const separateCommands = (text: string): Edit[] =>
  [...text.matchAll(JOINED_COMMAND)].map(spanOf).flatMap((place) => {
    const verb = textAt(text, place).toLowerCase();
    const parts =
      isListedVerb(verb) &&
      separateVerb(text, place, inflect(verb, { partOfSpeech: 'verb' }).split);
    if (!parts) return [];
    // With another verb's particle at its end, the clause is past mending.
    const word = wordsIn(text).findLast(({ start }) => start <= place.start)!;
    const other = particleOf(text, word);
    if (other && textAt(text, other) !== parts.particle) return [];
    return [
      [{ ...place, text: parts.verb }, putParticle({ text, place }, parts.at, parts.particle)],
    ];
  });
