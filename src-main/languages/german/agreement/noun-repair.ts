/** Mends a noun term that the model wrote in a wrong gender, case or number. */
import type { Span } from '../../../text/segment.ts';
import type { Replacement } from '../../../text/splice.ts';
import { textAt } from '../../../text/splice.ts';
import type { Edit, Options } from '../../edits.ts';
import type { WrittenTerm } from '../../language.ts';
import { capitalise, isCapitalised, opensSentence } from '../../letters.ts';
import type { InflectedTerm } from '../../paradigm.ts';
import {
  ACCUSATIVE,
  determinerOf,
  GENDERS,
  NOMINATIVE,
  READINGS,
  type Reading,
} from '../determiners.ts';
import { isFunctionWord } from '../vocabulary.ts';
import { isPreposition, readPhrase, rewritePhrase, type Phrase } from './attributes.ts';
import { COLLECTIVE, ownerOf, readingsOf } from './check.ts';
import { isAuxiliary, SUBORDINATOR } from './clause.ts';
import { linkModifier, orderModifier } from './compounds.ts';
import { earlierEllipsis, partitive } from './ellipsis.ts';
import { formOf } from './noun-forms.ts';
import { pronounsFor, relativeAfter } from './pronouns.ts';
import { agreeingVerb, infinitivesOf, predicatesOf } from './verbs.ts';
import { clauseAround, gendersOf, isAdjective, wordRange, wordsIn, type Word } from './words.ts';

const mayBeVerb = (word: Word): boolean =>
  !word.isNoun &&
  !determinerOf(word.lower) &&
  (isAuxiliary(word.lower) ||
    (!isFunctionWord(word.lower) && !isAdjective(word) && infinitivesOf(word.lower).length > 0));

/** Puts the finite verbs into their subject's number. Two subjects keep their plural. */
function verbsFor(clause: readonly Word[], isPlural: boolean): Replacement[] {
  const predicates = predicatesOf(clause);
  if (!isPlural && predicates[0]!.some(({ lower }) => /^(und|sowie)$/.test(lower))) return [];
  const isSubordinate = SUBORDINATOR.test(clause[0]?.lower ?? '');
  return predicates.flatMap((words) => {
    const finite = isSubordinate ? words.findLast(mayBeVerb) : words.find(mayBeVerb);
    return finite ? agreeingVerb([finite], isPlural) : [];
  });
}

/** The forms of an inflected term would count as the user's own, which have no table. */
const readingsAs = ({ text, partOfSpeech, gender }: InflectedTerm, written: string): Reading[] =>
  readingsOf(text, written, { partOfSpeech, gender });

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
 * among them those in a case that the words show. If the number changes, verb and pronouns follow. A
 * relative pronoun follows the gender too, or else, if its case is in doubt, a new search must change both.
 */
export function repairNoun({ text, place, term, phrase: source }: WrittenTerm): Options[] {
  const written = textAt(text, place);
  const target = ownerOf(term.targets, written);
  const words = wordsIn(text);
  const { start, end } = wordRange(words, place);
  const phrase = readPhrase(words.slice(0, start), READINGS)[0]!;
  const clause = clauseAround(words, start).filter(
    (word) => word.start >= place.end || word.end < (phrase.adjectives[0] ?? place).start,
  );
  const hasSubject = clause.some((word) => /^(Sie|[Ii]ch|[Ww]ir|[Dd]u|[Mm]an)$/.test(word.text));
  const isSubject = source.isSubject && !hasSubject;
  const own = readingsAs(target, written);
  const wasPlural =
    own.length > 0 &&
    own.every(({ isPlural }) => isPlural) &&
    phrase.readings.some(({ isPlural }) => isPlural);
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
    const hasRelative = isRelativeNext && !isRecounted && modifiers.length > 0;
    const referring =
      isRecounted || hasRelative ? pronounsFor({ words, start, end, from, to }) : [];
    if (hasRelative && (referring[0]!.length !== 1 || from.gender === to.gender)) return [];
    const pronouns = isRecounted ? referring : referring.slice(0, 1);
    const agreesWithVerb = isOwnSubject && mayBeSubject && !isGoverned;
    const around = [
      ...modifiers,
      ...(agreesWithVerb ? verbsFor(clause, to.isPlural) : []),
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

/** What must change outside a noun phrase that agrees in itself: "Eine der Bolzen" becomes "Einer der Bolzen". */
export function agreeWith(text: string, place: Span, term: InflectedTerm): Edit {
  const moved = [...orderModifier(text, place), ...linkModifier(text, place, term)].slice(0, 1);
  if (moved.length > 0 || term.partOfSpeech !== 'noun') return moved;
  const genders = gendersOf(term);
  const words = wordsIn(text);
  const { start, end } = wordRange(words, place);
  if (words[end - 1]!.end > place.end || words[end]?.isNoun) return [];
  const own = readingsAs(term, textAt(text, place));
  const [phrase] = own.length > 0 ? readPhrase(words.slice(0, start), own) : [];
  const to = phrase?.readings.find(({ gender }) => gender === genders[0]);
  if (!phrase || !to) return [];
  const editsFrom = (written: string): Options => {
    const change = { words, start, end, from: { ...to, gender: written }, to };
    return to.isPlural ? partitive(change, phrase) : earlierEllipsis(change, phrase);
  };
  // The words that fit the noun's gender in some case stay, and so do those whose case is in doubt.
  const edits = genders.flatMap(editsFrom).length > 0 ? [] : GENDERS.flatMap(editsFrom);
  const isSure = new Set(edits.map((edit) => edit.map((each) => each.text).join())).size === 1;
  return isSure || (edits.length > 0 && to.isPlural && phrase.before.length === 1) ? edits[0]! : [];
}
