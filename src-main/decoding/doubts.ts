import { isCommon, partsOfSpeech } from '../languages/english/word.ts';
import { isListedNoun } from '../languages/german/compound.ts';
import { isSmallWord } from '../languages/german/vocabulary.ts';
import { isAllCapitals, isCapitalised } from '../languages/letters.ts';
import { placedWords } from '../terms/extraction/words.ts';
import { baseLanguage, type LanguagePair } from '../text/language.ts';
import { overlaps } from '../text/segment.ts';
import { spanOf } from '../text/splice.ts';
import type { Rendering } from './rendering.ts';

const countSentenceEnds = (text: string): number =>
  text.match(/\p{L}{4}[.!?]["“”']?(?:\s|(?=\p{Lu}\p{Ll}))/gu)?.length ?? 0;

/** A constraint that finds no place ends up after the full stop, with invented words around it. */
export function hasTackedOn(source: string, { text, anchors }: Rendering): boolean {
  const last = anchors.at(-1)?.target.start ?? 0;
  const before = text.slice(0, last);
  const isPastColon = /^[^:]*:$/.test(source) && before.includes(': ');
  return isPastColon || countSentenceEnds(before) > countSentenceEnds(source);
}

export const loops = (text: string): boolean => /(\p{L}.{2,40}?)\1\1/u.test(text);

const doubles = (text: string): boolean => /(?<!\p{L})(\p{Lu}\p{L}{3,})[ -]\1(?!\p{L})/u.test(text);

/** "Befehl Befehl", where the source says no word twice in a row. */
export function stutters(source: string, { text }: Rendering): boolean {
  return doubles(text) && !/(?<!\p{L})(\p{L}{3,})\P{L}{1,3}\1/iu.test(source);
}

/** Six small words in a row are no name, and no two languages share them by chance. */
export function isLeftUntranslated(source: string, { text }: Rendering): boolean {
  const runs = source.matchAll(/(?<!\S)(?=((?:\p{Ll}+,? ){5}\p{Ll}+))/gu);
  return [...runs].some(([, run]) => text.includes(run!));
}

/** English words in a German translation. A capitalised one may be a name or a loan, unless it is a verb. */
function findEnglish(source: string, { text, anchors }: Rendering): string[] {
  const written = [...text.matchAll(/(?<![\p{L}\d_./$-])\p{L}{2,}(?![\p{L}\d_/-]|\.\p{L})/gu)]
    .filter((word) => !anchors.some(({ target }) => overlaps(target, spanOf(word))))
    .map(([word]) => word);
  const copies = placedWords(source, 'en').filter((word) => written.includes(word.text));
  return copies
    .filter(({ text: word, kind, start }) => {
      const small = word.toLowerCase();
      const parts = partsOfSpeech(small);
      const isVerb = parts[0] === 'v' || (start === 0 && small.endsWith('ing') && parts !== '');
      const isEnglish = isAllCapitals(word)
        ? word.length > 2 && isCommon(small)
        : isCapitalised(word)
          ? isVerb
          : (kind === 'stop' && word.length > 2) ||
            word === 'if' ||
            (word.length > 3 && parts !== '');
      return isEnglish && !isSmallWord(small) && !(isCapitalised(word) && isListedNoun(small));
    })
    .map((word) => word.text);
}

const quoted = (words: readonly string[]): string =>
  [...new Set(words)].map((word) => `"${word}"`).join(', ');

/** Why a translator should look twice at the translation of a passage. */
export function findDoubts(source: string, rendering: Rendering, pair: LanguagePair): string[] {
  const { text, isForced = false, dropped = [] } = rendering;
  const isTackedOn = hasTackedOn(source, rendering);
  const isUntranslated = isLeftUntranslated(source, rendering);
  const isIntoGerman = baseLanguage(pair.from) === 'en' && baseLanguage(pair.to) === 'de';
  const english = isIntoGerman && !isUntranslated ? findEnglish(source, rendering) : [];
  const isShort = source.length > 40 && text.length < source.length * 0.6;
  const doubts: [boolean, string][] = [
    [isTackedOn, 'A term found no place in the sentence and was added at the end.'],
    [isForced && !isTackedOn, 'A term fits badly where it stands.'],
    [rendering.clashes ?? false, 'A term may not agree with its article or adjective.'],
    [isUntranslated, 'Part of the source was left untranslated.'],
    [english.length > 0, `Perhaps left untranslated: ${quoted(english)}.`],
    [
      (loops(text) && !loops(source)) || stutters(source, rendering),
      'The translation repeats itself.',
    ],
    [isShort, 'Part of the source may be missing.'],
    [dropped.length > 0 && !isShort, `Perhaps left out: ${quoted(dropped)}.`],
  ];
  return doubts.filter(([applies]) => applies).map(([, doubt]) => doubt);
}
