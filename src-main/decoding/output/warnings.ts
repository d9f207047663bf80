/** Signs that a translation has gone wrong. Some start a wider search, and all become warnings. */
import { languageOf } from '../../languages/registry.ts';
import { placedWords } from '../../terms/extraction/words.ts';
import type { LanguagePair } from '../../text/language.ts';
import { shifted, type Span } from '../../text/segment.ts';
import { spanOf } from '../../text/splice.ts';
import type { Warning } from '../translator.ts';
import { type AlignedText, isFreeText, type SentenceTranslation } from './aligned-text.ts';

const countSentenceEnds = (text: string): number =>
  text.match(/\p{L}{4}[.!?]["“”']?(?:\s|(?=\p{Lu}\p{Ll}))/gu)?.length ?? 0;

/** Whether the last constraint stands after the sentence's end, having found no place in it. */
export function hasAppendedTerm(source: string, { text, anchors }: AlignedText): boolean {
  const before = text.slice(0, anchors.at(-1)?.target.start ?? 0);
  const isPastColon = /^[^:]*:$/.test(source) && before.includes(': ');
  return isPastColon || countSentenceEnds(before) > countSentenceEnds(source);
}

/** Whether a text says the same thing three times in a row. */
export const hasLoop = (text: string): boolean => /(\p{L}.{2,40}?)\1\1/u.test(text);

/** Whether a noun is doubled ("Befehl Befehl"), though the source says no word twice in a row. */
export const hasDoubledWord = (source: string, { text }: AlignedText): boolean =>
  /(?<!\p{L})(\p{Lu}\p{L}{3,})[ -]\1(?!\p{L})/u.test(text) &&
  !/(?<!\p{L})(\p{L}{3,})\P{L}{1,3}\1/iu.test(source);

/** Whether six lower-case words in a row were copied, which are too many to be a name. */
export function hasUntranslatedRun(source: string, { text }: AlignedText): boolean {
  const runs = source.matchAll(/(?<!\S)(?=((?:\p{Ll}+,? ){5}\p{Ll}+))/gu);
  return [...runs].some(([, run]) => text.includes(run!));
}

/** The source words that free text has copied, other than names and target-language words. */
function findUntranslatedWords(
  source: string,
  translation: AlignedText,
  pair: LanguagePair,
): string[] {
  const { needsTranslating } = languageOf(pair.from);
  const { hasWord } = languageOf(pair.to);
  if (!needsTranslating || !hasWord) return [];
  const written = [
    ...translation.text.matchAll(/(?<![\p{L}\d_./$-])\p{L}{2,}(?![\p{L}\d_/-]|\.\p{L})/gu),
  ]
    .filter((word) => isFreeText(translation, '', spanOf(word)))
    .map(([word]) => word);
  return placedWords(source, pair.from)
    .filter((word) => written.includes(word.text) && needsTranslating(word) && !hasWord(word.text))
    .map(({ text }) => text);
}

const quoted = (words: readonly string[]): string =>
  [...new Set(words)].map((word) => `"${word}"`).join(', ');

/** The stretch of the source from the first of these words to the last. */
function stretchOf(source: string, words: readonly string[], language: string): Span | undefined {
  const placed = placedWords(source, language);
  const first = placed.findIndex(({ text }) => text === words[0]);
  const last = placed.find(
    ({ text }, at) => at >= first + words.length - 1 && text === words.at(-1),
  );
  return first >= 0 && last ? { start: placed[first]!.start, end: last.end } : undefined;
}

/** The reasons for a translator to look twice at the translation of a sentence. */
export function findWarnings(
  source: string,
  translation: SentenceTranslation,
  pair: LanguagePair,
): Warning[] {
  const { text, disagrees = false, hasForcedTerm = false, omitted = [] } = translation;
  const isAppended = hasAppendedTerm(source, translation);
  const isUntranslated = hasUntranslatedRun(source, translation);
  const untranslated = isUntranslated ? [] : findUntranslatedWords(source, translation, pair);
  const repeats = (hasLoop(text) && !hasLoop(source)) || hasDoubledWord(source, translation);
  const isShort = source.length > 40 && text.length < source.length * 0.6;
  const warnings: [boolean, Warning['kind'], string, words?: readonly string[]][] = [
    [isAppended, 'term-fit', 'A term found no place in the sentence and was added at the end.'],
    [hasForcedTerm && !isAppended, 'term-fit', 'A term fits badly where it stands.'],
    [disagrees, 'term-fit', 'A term may not agree with its article or adjective.'],
    [isUntranslated, 'untranslated', 'Part of the source was left untranslated.'],
    [
      untranslated.length > 0,
      'untranslated',
      `Perhaps left untranslated: ${quoted(untranslated)}.`,
      untranslated,
    ],
    [repeats, 'repeated-text', 'The translation repeats itself.'],
    [isShort && omitted.length === 0, 'omission', 'Part of the source may be missing.'],
    [omitted.length > 0, 'omission', `Perhaps left out: ${quoted(omitted)}.`, omitted],
  ];
  return warnings
    .filter(([applies]) => applies)
    .map(([, kind, message, words]) => ({
      kind,
      message,
      source: (words && stretchOf(source, words, pair.from)) ?? { start: 0, end: source.length },
      excerpt: words === untranslated ? untranslated[0] : text,
    }));
}

/** Moves a sentence's warning to where the sentence starts, in a source without these markers. */
export function inSegment(warning: Warning, start: number, markers: readonly number[]): Warning {
  const unmarked = (at: number): number => at - markers.filter((marker) => marker < at).length;
  const span = warning.source && shifted(warning.source, start);
  return {
    ...warning,
    source: span && { start: unmarked(span.start), end: unmarked(span.end) },
    excerpt: warning.excerpt?.replace(/[\ufffc\u2028]/g, ''),
  };
}
