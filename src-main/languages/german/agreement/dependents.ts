/** The words outside a noun phrase that change with its noun's gender or number. */
import type { Edit, Options } from '../../edits.ts';
import { capitalise } from '../../letters.ts';
import { columnOf, NOMINATIVE, type Reading } from '../determiners.ts';
import { type Phrase, sharingPhrase } from './attributes.ts';
import { earlierEllipsis, laterEllipses, partitive } from './ellipsis.ts';
import { type Change, laterPronouns, pronounsFor } from './pronouns.ts';
import { agreeingVerbs } from './verbs.ts';
import { clauseAround, isConjunction, readingsOfNoun, type Word } from './words.ts';

/** Writes an article after a conjunction. The polite "Ihr" keeps its capital. */
function withArticle(conjunction: Word, article: string, opener: Word): Edit {
  const written = opener.text.startsWith('Ihr') ? capitalise(article) : article;
  return [{ ...conjunction, text: `${conjunction.text} ${written}`.trimEnd() }];
}

/** Two nouns share an article only while they agree: "die Höhe und Breite", but "den Pegel und die Breite". */
function secondArticle({ words, start, end, from, to }: Change, phrase: Phrase): Options {
  const { determiner, opener, before, adjectives } = phrase;
  const agreed = (readings: readonly Reading[]): boolean =>
    readings.some((each) => columnOf(each) === columnOf(from) && each.case === from.case);
  if (adjectives.length > 0) return [];
  if (!determiner) {
    const first = sharingPhrase(before);
    return first && agreed(first.readings)
      ? [withArticle(words[start - 1]!, first.determiner!.form(to), first.opener!)]
      : [];
  }
  const [conjunction, second] = words.slice(end);
  const isShared =
    isConjunction(conjunction) &&
    second?.isNoun &&
    !second.text.endsWith('-') &&
    agreed(readingsOfNoun(second.text));
  return isShared ? [withArticle(conjunction!, determiner.form(from), opener!)] : [];
}

/** For each word outside the phrase that may refer to the noun, what it may have to become. */
export function dependents(change: Change, phrase: Phrase): Options[] {
  const { words, start, from, to } = change;
  if (columnOf(from) === columnOf(to)) {
    const one = partitive(change, phrase);
    if (one.length === 0 || !phrase.opener || from.gender === to.gender) return [one];
    // "Jeder der Schläuche hat seine Schelle."
    const [was, is] = [from, to].map((reading) => ({ ...reading, isPlural: false }));
    return [one, ...laterPronouns({ ...change, from: was!, to: is! })];
  }
  const isCompared = /^(als|wie)$/.test(phrase.before.at(-1)?.lower ?? '');
  const isSubject = from.case === NOMINATIVE && !isCompared && from.isPlural !== to.isPlural;
  const clause = clauseAround(words, start).filter((word) => !phrase.adjectives.includes(word));
  const isSingular = !from.isPlural && !to.isPlural;
  return [
    ...(isSubject ? [[agreeingVerbs(clause, to.isPlural)]] : []),
    secondArticle(change, phrase),
    ...(isSingular ? [earlierEllipsis(change, phrase), ...laterEllipses(change)] : []),
    ...pronounsFor(change),
  ];
}
