/** Whether the words before a German noun fit it. Where their reading is in doubt, they do. */
import { inflect } from '../inflect.ts';
import type { Grammar } from '../paradigm.ts';
import { AGREEMENT } from './adjective.ts';
import { columnOf, CONTRACTIONS, determinerOf, isFormOf } from './determiners.ts';
import { PREPOSITIONS, type Reading, READINGS } from './determiners.ts';
import { ADJECTIVE_ENDING, looksLikeAdjectiveStem } from './vocabulary.ts';

/** These are also conjunctions, or follow their noun, and then govern nothing after them. */
const UNSURE_PREPOSITION =
  /^(bis|während|seit|um|ohne|(an)?statt|gegenüber|entgegen|entsprechend|laut|ab|außer|je|gemäß)$/;

/** These stand without a noun as often as with one. */
const UNSURE_DETERMINER = /^(sein|ihr|alles?|welche.?|meinen?)$/;

const RELATIVE = /^(der|die|das|dem|den)$/;

const endingOf = (word: string): string => ADJECTIVE_ENDING.exec(word)?.[0] ?? '';

const isAdjective = (word: string): boolean =>
  /^\p{Ll}{4,}$/u.test(word) &&
  endingOf(word) !== '' &&
  !determinerOf(word) &&
  !PREPOSITIONS.has(word) &&
  looksLikeAdjectiveStem(word.replace(ADJECTIVE_ENDING, ''));

/** The cases, numbers and genders in which a term has this form. None if it is no declined noun. */
function readingsOf(term: string, form: string, grammar: Grammar): Reading[] {
  const { table, gender, partOfSpeech } = inflect(term, 'de', grammar);
  if (partOfSpeech !== 'noun' || table.columns[0] !== 'Singular') return [];
  return READINGS.filter(
    (reading) =>
      reading.gender === (gender?.[0] ?? reading.gender) &&
      table.rows[reading.case]!.cells[Number(reading.isPlural)]!.some(
        (cell) => cell.toLowerCase() === form.toLowerCase(),
      ),
  );
}

/** `before` is the text up to the word that holds `form`, one of the forms of `term`. */
export function agrees(before: string, term: string, form: string, grammar: Grammar): boolean {
  let readings = readingsOf(term, form, grammar);
  if (readings.length === 0) return true;
  const words = (before.slice(-120).match(/[\p{L}\p{N}-]+|\S/gu) ?? []).flatMap((word, at, all) => {
    const opensSentence = at === 0 || /[.:!?„"(]/.test(all[at - 1]!);
    const small = opensSentence ? word.toLowerCase() : word;
    return CONTRACTIONS.get(small)?.split(' ') ?? small;
  });
  const own = form.split(' ');
  const adjectives = own.slice(
    0,
    own.findIndex((word) => !isAdjective(word)),
  );
  while (isAdjective(words.at(-1) ?? '')) adjectives.push(words.pop()!);

  const article = words.at(-1) ?? '';
  const determiner = determinerOf(article);
  if (determiner) words.pop();
  const preposition = PREPOSITIONS.has(words.at(-1) ?? '') ? words.pop()! : '';
  if (UNSURE_DETERMINER.test(article) || (RELATIVE.test(article) && words.at(-1) === ','))
    return true;
  // With neither, "prüfen" may be a verb. No verb ends as "neues" and "neuem" do.
  const isSure = (word: string): boolean =>
    Boolean(determiner || preposition) || /e[ms]$/.test(word);

  // A lone singular needs no case: "von Kunde zu Kunde".
  const hasCase = determiner || adjectives.length > 0 || readings.every(({ isPlural }) => isPlural);
  if (preposition && hasCase && !UNSURE_PREPOSITION.test(preposition)) {
    readings = readings.filter((reading) => PREPOSITIONS.get(preposition)!.includes(reading.case));
  }
  return readings.some((reading) => {
    if (determiner && !isFormOf(determiner, article, reading)) return false;
    if (article === 'beide' && !reading.isPlural) return false;
    const [strong, weak] = AGREEMENT[columnOf(reading)]![reading.case]!;
    const endings = !determiner ? [strong, weak] : determiner.isBare?.(reading) ? [strong] : [weak];
    return adjectives.filter(isSure).every((word) => endings.includes(endingOf(word)));
  });
}
