import type { Span } from '../../text/segment.ts';
import { classesOf } from './perceptron.ts';
import { OBJECT, partOfSpeechAt } from './tagger.ts';
import { isInflected, isPlural } from './word.ts';

const AUXILIARY = /^(is|are|was|were|has|have|can|cannot|may|must|should|will)$/;

/** After these words a subject is followed by a bare infinitive: "let the engine start". */
const TAKES_INFINITIVE =
  /\b(lets?|makes?|helps?|hear|see|do|does|did|can|could|will|would|should|must)( \S+){0,2} $/i;

/**
 * Whether several words are one noun phrase, though the tagger takes the last for a verb. It is no verb
 * if it could not agree with the word before it, or if the sentence's own verb follows.
 */
export function isNounPhrase(text: string, { start, end }: Span): boolean {
  const words = text.slice(start, end).toLowerCase().split(/\s+/);
  const [subject = '', last = ''] = words.slice(-2);
  if (words.length > 2 && words.some((word) => /^(of|to|for)$/.test(word))) return true;
  const next = /^ (\p{L}+)/u.exec(text.slice(end, end + 40))?.[1] ?? '';
  const nextSpan = { start: end + 1, end: end + 1 + next.length };
  // The tagger finds one verb in a clause, so a second shows by its object: "The garden shed needs a roof."
  const hasObject = next.endsWith('s') && OBJECT.test(text.slice(nextSpan.end, nextSpan.end + 8));
  const isVerb =
    /v/i.test(classesOf(next)) && (hasObject || partOfSpeechAt(text, nextSpan) === 'verb');
  if (next === 'of' || AUXILIARY.test(next) || (isVerb && !/(ed|ing)$/.test(next))) return true;
  return (
    !isInflected(last) &&
    !isPlural(subject) &&
    !TAKES_INFINITIVE.test(text.slice(Math.max(0, start - 40), start))
  );
}
