/** Signs that a translation has gone wrong. Some start a wider search, and all become warnings. */
import { clausesOf } from '../../languages/clauses.ts';
import { languageOf } from '../../languages/registry.ts';
import { placedWords } from '../../terms/extraction/words.ts';
import type { LanguagePair } from '../../text/language.ts';
import { shifted, type Span } from '../../text/segment.ts';
import { spanOf } from '../../text/splice.ts';
import type { Warning } from '../translator.ts';
import { type AlignedText, isFreeText, type SentenceTranslation } from './aligned-text.ts';

/** How many sentences end inside a text, before its last. */
export const countSentenceEnds = (text: string): number =>
  text.match(/\p{L}{4} ?[.!?]+["“”']?(?:\s|(?=\p{Lu}\p{Ll}))/gu)?.length ?? 0;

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

const openBrackets = (text: string): number =>
  text.split(/[([]/).length - text.split(/[)\]]/).length;

/** Whether a bracket lacks its partner, though none does in the source. */
export const hasLoneBracket = (source: string, { text }: Pick<AlignedText, 'text'>): boolean =>
  openBrackets(source) === 0 && openBrackets(text) !== 0;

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

/** Names a stretch of the source as left out. A clause that it fills for the most part is named whole. */
export function omissionAt(source: string, span: Span, language: string): Warning {
  const clauses = clausesOf(source, language).filter(
    ({ start, end }) => Math.min(end, span.end) - Math.max(start, span.start) > 0.6 * (end - start),
  );
  const start = Math.min(span.start, clauses[0]?.start ?? Infinity);
  const end = Math.max(span.end, clauses.at(-1)?.end ?? 0);
  const message = `Perhaps left out: "${source.slice(start, end)}".`;
  return { kind: 'omission', message, source: { start, end } };
}

/** Where these words stand in the source, joined unless two other content words part them. */
function stretchesOf(source: string, omitted: readonly string[], language: string): Span[] {
  if (omitted.length === 0) return [];
  const words = placedWords(source, language).filter(({ kind }) => kind !== 'stop');
  const stretches: Span[] = [];
  let last = -1;
  for (const text of omitted) {
    const at = words.findIndex((word, index) => index > last && word.text === text);
    if (at < 0) continue;
    const joined = at - last <= 2 ? stretches.pop() : undefined;
    stretches.push({ start: (joined ?? words[at]!).start, end: words[at]!.end });
    last = at;
  }
  return stretches;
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
  const general: [boolean, Warning['kind'], string][] = [
    [isAppended, 'term-fit', 'A term found no place in the sentence and was added at the end.'],
    [hasForcedTerm && !isAppended, 'term-fit', 'A term fits badly where it stands.'],
    [disagrees, 'term-fit', 'A term may not agree with the words around it.'],
    [isUntranslated, 'untranslated', 'Part of the source was left untranslated.'],
    [repeats, 'repeated-text', 'The translation repeats itself.'],
    [isShort && omitted.length === 0, 'omission', 'Part of the source may be missing.'],
  ];
  const ofSentence = [
    ...general.flatMap(([applies, kind, message]) => (applies ? { kind, message } : [])),
    ...stretchesOf(source, omitted, pair.from).map((span) => omissionAt(source, span, pair.from)),
  ];
  return [
    ...ofSentence.map((warning) => ({ ...warning, excerpt: text })),
    ...[...new Set(untranslated)].map((word): Warning => ({
      kind: 'untranslated',
      message: `Perhaps left untranslated: "${word}".`,
      excerpt: word,
    })),
  ];
}

const MARKERS = /[\ufffc\u2028]/g;

/** Moves a sentence's warning to where the sentence starts, in a source without these markers. */
export function inSegment(warning: Warning, start: number, markers: readonly number[]): Warning {
  const unmarked = (at: number): number => at - markers.filter((marker) => marker < at).length;
  const span = warning.source && shifted(warning.source, start);
  return {
    ...warning,
    source: span && { start: unmarked(span.start), end: unmarked(span.end) },
    message: warning.message.replace(MARKERS, ''),
    excerpt: warning.excerpt?.replace(MARKERS, ''),
  };
}
