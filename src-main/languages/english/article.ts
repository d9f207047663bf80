import type { Edit } from '../edits.ts';
import { casedLike } from '../letters.ts';
import type { Span } from '../../text/segment.ts';

/** Makes an "a" or "an" before a place fit the new word. */
export function repairArticle(text: string, { start }: Span, form: string): Edit {
  const article = /(?<!\p{L})an?(?= $)/iu.exec(text.slice(0, start));
  if (!article) return [];
  const vowel =
    /^(?:[aio]|e(?!u)|u(?![nst][aei][^mn]|se|rl)|hour|hon[eo])/i.test(form) &&
    !/^one\b/i.test(form);
  const isSpeltOut = /^[A-Z]{2}/.test(form);
  const word = (isSpeltOut ? /^[AEFHILMNORSX]/.test(form) : vowel) ? 'an' : 'a';
  return [{ start: article.index, end: start - 1, text: casedLike(word, article[0]) }];
}
