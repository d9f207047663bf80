import type { Analysis, PlacedWord, Word } from '../../languages/language.ts';
import { isAllCapitals } from '../../languages/letters.ts';
import { memo } from '../../languages/memo.ts';
import { languageOf } from '../../languages/registry.ts';
import { baseLanguage } from '../../text/language.ts';
import { searchKeys } from '../keys.ts';

export type { PlacedWord, Word };

/** Longer function words of Czech and Chinese. */
const OTHER_STOPS =
  /^(nebo|není|nelze|jsou|jsem|byl[aoiy]|bud(e|ou)|musí|může\p{L}*|kter\p{L}+|jako|jeho|jejich?|když|pokud|podle|před|přes|mezi|také|tento|t[ao]to|t[íé]m?to|tomto|tohoto|více|pouze|pomocí|protože|všech\p{L}*|我们|他们|一些|很多|可能|可以|这些|这个|以及|没有|因为|如果|已经|进行|其他)$/iu;

const NUMERAL_OR_DATE =
  /^([IVX]+|Januar|Februar|März|Mai|Juni|Juli|Oktober|Dezember|January|February|March|April|June|July|August|September|October|November|December)$/;

function analyse(word: string, language: string, opens: boolean): Analysis {
  if (!/\p{L}/u.test(word) || word.length > 60 || NUMERAL_OR_DATE.test(word))
    return { kind: 'stop', key: word, lemma: word };
  const known = languageOf(language).analyse?.(word, opens);
  if (known) return known;
  // Without a lexicon, length is all that tells a content word.
  const short =
    (word.length < (/[\p{sc=Han}\p{sc=Katakana}]/u.test(word) ? 2 : 4) && !isAllCapitals(word)) ||
    OTHER_STOPS.test(word);
  return {
    kind: short ? 'stop' : 'noun',
    key: short ? word.toLowerCase() : (searchKeys(word, language)[0] ?? ''),
    lemma: word,
  };
}

const remember = memo<Analysis>(100_000);

function tokensOf(text: string, language: string): { text: string; index: number }[] {
  if (languageOf(language).spacesWords) {
    const tokens = text.matchAll(/[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{M}\p{N}]+)*/gu);
    return [...tokens].map(({ 0: token, index }) => ({ text: token, index }));
  }
  const segments = [...new Intl.Segmenter(language, { granularity: 'word' }).segment(text)];
  return segments
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment, index }) => ({ text: segment, index }));
}

/** The words of a segment in a base language. Addresses are left out. */
export function readWords(segment: string, language: string): Word[] {
  const text = segment
    .normalize()
    .replace(/\S+/g, (run) => (/:\/\/|\w@\w|^www\./.test(run) ? '|' : run));
  let done = 0;
  return tokensOf(text, language).map(({ text: word, index }) => {
    const between = text.slice(done, index);
    const opens = done === 0 || /[.:!?)]/.test(between);
    const gap = done > 0 && between.trim() === '' ? between.slice(0, 1) && ' ' : undefined;
    // "don" and "t" of "don't", and the "s" of a placeholder.
    const fragment =
      /^['’]t\b/.test(text.slice(index + word.length, index + word.length + 3)) ||
      /['’%_]$/.test(between);
    done = index + word.length;
    const analysis = remember(`${language} ${opens} ${word}`, () => analyse(word, language, opens));
    return { ...analysis, ...(fragment && { kind: 'stop' }), text: word, gap, opens };
  });
}

/** The words with their places in the text. */
export function placedWords(text: string, language: string): PlacedWord[] {
  let end = 0;
  return readWords(text, baseLanguage(language)).flatMap((word) => {
    const start = text.indexOf(word.text, end);
    if (start < 0) return [];
    end = start + word.text.length;
    return { ...word, start, end };
  });
}
