import type { Span } from '../../text/segment.ts';
import type { PartOfSpeech } from '../paradigm.ts';
import { partsOfSpeech } from './word.ts';

const words = (list: string): Set<string> => new Set(list.split(' '));

const DETERMINERS = words('the a an your my our their its his every another no');
const OBJECTS = words('this these those all both each any some it them us me him you yourself');
const BEFORE_VERB = words(
  "please can cannot could must should shall will would may might i we they he she don't doesn't didn't can't won't mustn't shouldn't let's",
);
const CLAUSE_OPENERS = words(
  'to and or then but not never always first now also just simply you it that which who',
);
const PREPOSITIONS = words('of for with without from by at into per between during');
const AUXILIARIES = words('do does did can could must should shall will would may might');

/**
 * Whether the words around it show that a word is used as a verb ("Book the room", "you can book")
 * or as a noun ("the book"). Undefined unless it is clear. The neighbours are in lower case, and
 * empty where the clause ends.
 */
function usageOf(
  word: string,
  before: readonly string[],
  next: string,
): 'noun' | 'verb' | undefined {
  const [previous = '', earlier = ''] = before;
  if (DETERMINERS.has(previous) || PREPOSITIONS.has(previous)) {
    return /(ed|ing)$/i.test(word) ? undefined : 'noun';
  }
  const base = partsOfSpeech(word).includes('v');
  const third =
    /s$/i.test(word) &&
    [word.slice(0, -1), word.slice(0, -2)].some((stem) => partsOfSpeech(stem).includes('v'));
  const takesObject = DETERMINERS.has(next) || OBJECTS.has(next);
  if (third) {
    // A plural noun would have "these" before it: "This leads to errors."
    const hasSubject =
      /^(he|she)$/.test(previous) ||
      (previous === 'this' && earlier === '' && !/([su]s|means|series|lens)$/i.test(word));
    return hasSubject || (/^(it|which|who)$/.test(previous) && takesObject) ? 'verb' : undefined;
  }
  if (!base) return undefined;
  // "the can opener", and a question: "Can water enter?"
  const modalIsVerb = !AUXILIARIES.has(previous) || (earlier !== '' && !DETERMINERS.has(earlier));
  if (BEFORE_VERB.has(previous) && modalIsVerb) return 'verb';
  if (previous === 'not' && AUXILIARIES.has(earlier)) return 'verb';
  if (previous === 'you' && /^(|if|when|that|before|after|once|until|where|do|can)$/.test(earlier))
    return 'verb';
  // In "the file and folder you chose", what follows starts a relative clause.
  const relative = previous !== '' && /^(you|it)$/.test(next) && previous !== 'to';
  return takesObject && !relative && (previous === '' || CLAUSE_OPENERS.has(previous))
    ? 'verb'
    : undefined;
}

export function partOfSpeechAt(text: string, { start, end }: Span): PartOfSpeech | undefined {
  const word = text.slice(start, end);
  if (!/^\p{L}+$/u.test(word) || text[end] === '-' || text[start - 1] === '-') return undefined;
  const plain = (part: string): string => part.toLowerCase().replaceAll('’', "'");
  const clause = /[\p{L}\p{N}'\s]*$/u.exec(plain(text.slice(Math.max(0, start - 40), start)))![0];
  const next = /^\s+(\p{L}+)(?![\p{L}-])/u.exec(text.slice(end, end + 20))?.[1] ?? '';
  // The capital in "Vitamin A" or "valve A" is no article.
  return usageOf(word, clause.trim().split(/\s+/).reverse(), next === 'A' ? 'label' : plain(next));
}
