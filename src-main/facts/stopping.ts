/*
 * A verb such as "stop" or "forget" negates the action that follows it. So "do not stop taking" and
 * "nicht mehr einnehmen" have one negation each, and say the opposite.
 */
import { clausesOf } from '../languages/clauses.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { excerpt, type Difference } from './fact.ts';
import { negationsOf } from './negation.ts';
import type { Phrase } from './phrases.ts';
import type { Reading } from './read.ts';
import { vocabularyOf } from './vocabulary.ts';

function phrasesIn({ lower, language }: Reading, ...wanted: string[]): Phrase[] {
  const phrases = vocabularyOf(language).stopping.all(lower);
  return phrases.filter(({ keys }) => keys.some((key) => wanted.includes(key)));
}

const clauseAt = ({ text, language }: Reading, span: Span): Span =>
  clausesOf(text, language).find((clause) => overlaps(clause, span)) ?? span;

const negationBeside = (reading: Reading, span: Span): Phrase | undefined =>
  negationsOf(reading).sure.find((negation) => overlaps(clauseAt(reading, span), negation));

/** An action that goes on in one text and ends in the other. Both languages must have the table. */
export function stoppingDifferences(source: Reading, target: Reading): Difference[] {
  const [said] = phrasesIn(source, 'goesOn', 'ends');
  if (!said || vocabularyOf(target.language).stopping.isEmpty) return [];
  const [before, after] = [negationsOf(source).sure, negationsOf(target).sure];
  const stops = phrasesIn(target, 'goesOn', 'ends', 'stop');
  const goesOn = phrasesIn(target, 'continue').find((word) => !negationBeside(target, word));
  const opposite = (word: Span): Difference => ({
    aspect: 'opposite',
    source: excerpt(source.text, { start: said.start, end: said.lastEnd }),
    target: excerpt(target.text, clauseAt(target, word)),
  });
  if (said.keys.includes('goesOn')) {
    const negation = after[before.findIndex(({ end }) => end > said.start)];
    const isKept = negation && after.length >= before.length;
    return isKept && stops.length === 0 && !goesOn ? [opposite(negation)] : [];
  }
  if (negationBeside(source, said)) return [];
  if (after.length <= before.length) return goesOn && stops.length === 0 ? [opposite(goesOn)] : [];
  return stops
    .filter((word) => negationBeside(target, word))
    .slice(0, 1)
    .map(opposite);
}
