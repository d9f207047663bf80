/** Mends a noun term that the model wrote in a wrong gender, case or number. */
import type { Replacement } from '../../../text/splice.ts';
import { textAt } from '../../../text/splice.ts';
import type { Edit, Options } from '../../edits.ts';
import type { WrittenNoun } from '../../language.ts';
import { capitalise, isCapitalised, opensSentence } from '../../letters.ts';
import { ACCUSATIVE, determinerOf, NOMINATIVE, READINGS, type Reading } from '../determiners.ts';
import { isFunctionWord } from '../vocabulary.ts';
import { isPreposition, readPhrase, rewritePhrase, type Phrase } from './attributes.ts';
import { COLLECTIVE, ownerOf, readingsOf } from './check.ts';
import { isAuxiliary, SUBORDINATOR } from './clause.ts';
import { formOf } from './nouns.ts';
import { pronounsFor, relativeAfter } from './pronouns.ts';
import { agreeingVerb, infinitivesOf } from './verbs.ts';
import { clauseAround, gendersOf, isAdjective, wordsIn, type Word } from './words.ts';

const mayBeVerb = (word: Word): boolean =>
  !word.isNoun &&
  !determinerOf(word.lower) &&
  (isAuxiliary(word.lower) ||
    (!isFunctionWord(word.lower) && !isAdjective(word) && infinitivesOf(word.lower).length > 0));

/** Puts the finite verb into its subject's number. Two subjects keep their plural. */
function verbFor(clause: readonly Word[], isPlural: boolean): Replacement[] {
  if (!isPlural && clause.some(({ lower }) => /^(und|sowie)$/.test(lower))) return [];
  const isSubordinate = SUBORDINATOR.test(clause[0]?.lower ?? '');
  const finite = isSubordinate ? clause.findLast(mayBeVerb) : clause.find(mayBeVerb);
  return finite ? agreeingVerb([finite], isPlural) : [];
}

/** The reading that the model most likely meant, of those that its words show. */
const nearest = ({ readings }: Phrase, to: Reading, wasPlural: boolean): Reading => {
  const likeness = (from: Reading): number =>
    4 * Number(from.isPlural === wasPlural) +
    2 * Number(from.case === to.case) +
    Number(from.gender === to.gender);
  return readings.toSorted((a, b) => likeness(b) - likeness(a))[0]!;
};

/**
 * The noun with its article and adjectives in each reading. Those in the source's number come first, and
 * among them those in a case that the words show. If the number changes, verb and pronouns follow. The
 * gender does not change before a relative pronoun: a new search changes that along with it.
 */
export function repairNoun({ text, place, term, phrase: source }: WrittenNoun): Options[] {
  const written = textAt(text, place);
  const target = ownerOf(term.targets, written);
  const words = wordsIn(text);
  const start = words.findIndex(({ end }) => end > place.start);
  const end = words.findLastIndex((word) => word.start < place.end) + 1;
  const phrase = readPhrase(words.slice(0, start), READINGS)[0]!;
  const clause = clauseAround(words, start).filter(
    (word) => word.start >= place.end || word.end < (phrase.adjectives[0] ?? place).start,
  );
  const hasSubject = clause.some((word) => /^(Sie|[Ii]ch|[Ww]ir|[Dd]u|[Mm]an)$/.test(word.text));
  const isSubject = source.isSubject && !hasSubject;
  const own = readingsOf(target.text, written, target);
  const wasPlural = own.length > 0 && own.every(({ isPlural }) => isPlural);
  const isRelativeNext = text[place.end] === ',' && relativeAfter(words, end) !== undefined;
  const isGoverned = isPreposition(phrase.opener) || isPreposition(phrase.before.at(-1));
  const opens = opensSentence(text, (phrase.opener ?? phrase.adjectives[0] ?? place).start);

  function editsFor(to: Reading): Edit[] {
    const from = nearest(phrase, to, wasPlural);
    const modifiers = rewritePhrase(phrase, to, false).filter(
      (each) => each.text !== textAt(text, each),
    );
    const isRecounted = from.isPlural !== to.isPlural;
    const isDirectCase = [NOMINATIVE, ACCUSATIVE].includes(to.case);
    const mayBeSubject = isDirectCase && !hasSubject;
    // A sentence hardly opens with another case, unless an article shows that.
    const isFirst = opens && !isGoverned;
    if (isFirst && !isDirectCase && !phrase.opener) return [];
    const isOwnSubject = isSubject || (isFirst && to.isPlural && !source.isDirectObject);
    const isUnsure = mayBeSubject && !isOwnSubject && !source.isDirectObject && !isGoverned;
    // A singular would need an article, and without "Ein" the sentence would lack its capital.
    const lacksOpener = to.isPlural
      ? opens && phrase.adjectives.length > 0 && modifiers[0]?.text === ''
      : !phrase.opener;
    const isVerbFar = isSubject && text[place.end] === ',';
    if (isRecounted && (isUnsure || lacksOpener || isVerbFar)) return [];
    if (isRelativeNext && !isRecounted && modifiers.length > 0) return [];
    const pronouns = isRecounted ? pronounsFor({ words, start, end, from, to }) : [];
    const agreesWithVerb = isOwnSubject && mayBeSubject && !isGoverned;
    const around = [
      ...modifiers,
      ...(agreesWithVerb ? verbFor(clause, to.isPlural) : []),
      ...pronouns.flatMap((options) => options[0] ?? []),
    ];
    const isKept = own.some((each) => each.isPlural === to.isPlural && each.case === to.case);
    return [...(isKept ? [written] : []), ...formOf(target, phrase, to)]
      .map((form) => (isCapitalised(written) ? capitalise(form) : form))
      .map((form) =>
        place.start > words[start]!.start && !isCapitalised(written) ? form.toLowerCase() : form,
      )
      .map((form) => [{ ...place, text: form }, ...around]);
  }

  const genders = gendersOf(target);
  const shown = phrase.readings.flatMap((each) =>
    each.case === NOMINATIVE ? [NOMINATIVE, ACCUSATIVE] : each.case,
  );
  const first = (source.isPlural ?? wasPlural) && !COLLECTIVE.test(target.text);
  return [first, !first].flatMap((isPlural) =>
    [true, false].map((isShown) =>
      READINGS.filter((to) => to.isPlural === isPlural && shown.includes(to.case) === isShown)
        .filter(({ gender }) => genders.includes(gender))
        .flatMap(editsFor),
    ),
  );
}
