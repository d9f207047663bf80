import { languageOf } from '../languages/registry.ts';
import { excerpt, type Difference } from './fact.ts';
import type { Phrase } from './phrases.ts';
import type { Reading } from './read.ts';
import { vocabularyOf } from './vocabulary.ts';

/** The words that surely negate, and those that may stand for a negation: `without`, `un-`, `avoid`. */
export function negationsOf({ lower, language }: Reading): Record<'sure' | 'possible', Phrase[]> {
  const phrases = vocabularyOf(language).negations.all(lower);
  const withKey = (key: string): Phrase[] => phrases.filter(({ keys }) => keys.at(-1) === key);
  return { sure: withKey('not'), possible: withKey('un') };
}

/** A negation of either text that the other has nothing for. */
export function negationDifferences(source: Reading, target: Reading): Difference[] {
  if ([source, target].some(({ language }) => languageOf(language).facts.negations === ''))
    return [];
  const [from, to] = [negationsOf(source), negationsOf(target)];
  const lone = (own: typeof from, other: typeof from): Phrase | undefined =>
    other.sure.length === 0 && other.possible.length === 0 ? own.sure[0] : undefined;
  const [lost, added] = [lone(from, to), lone(to, from)];
  if (lost) return [{ aspect: 'negation', source: excerpt(source.text, lost) }];
  return added ? [{ aspect: 'negation', target: excerpt(target.text, added) }] : [];
}
