import type { Span } from '../text/segment.ts';
import { languageOf } from './registry.ts';
import type { SentenceRules } from './sentence-rules.ts';

interface Word extends Span {
  readonly text: string;
}

interface Context {
  readonly rules: SentenceRules;
  /** The user's abbreviations, folded like the words of the rules. */
  readonly own: ReadonlySet<string>;
  readonly words: readonly Word[];
  /** The index of the first word of the sentence being read. */
  first: number;
}

/** A line that is this long and stops in mid-sentence was wrapped, not ended. */
const WRAPPED_LINE = 40;
/** A bracket that is not closed within this many characters is taken for a stray one. */
const LONGEST_ASIDE = 200;
const LONGEST_ABBREVIATION = 5;

const CLOSERS = `"'”“’‘»«›‹)\\]`;
/** With those of the Arabic, Indic, Armenian, Ethiopic, Khmer and Burmese scripts. */
const STOPS = '[.!?…؟۔।॥։።។။]';
const ENDING = new RegExp(`(?<!${STOPS})(${STOPS}+)([${CLOSERS}]*)(?:\\[\\d+\\])*$`);
const ONLY_ENDING = new RegExp(`^(?:[!?]+[${CLOSERS}]*|[»”)][.!?]*)$`);
const OPENERS = /^["'“„‚‘«»‹›([¿¡]+/;
const LIST_MARKER = /^[•⁃◦▪]?\(?(\d{1,3}|[a-z])(\.\)|[.)])$/;
const NUMBERING = /^[•⁃◦▪]?\(?(?:\d{1,3}(?:\.\d{1,3})*|\p{L}|[IVX]+|[ivx]+)\.\)?$/u;
const BULLET = /^[•⁃◦▪]/;
const WIDE_STOP = /(?:[。！？｡]|(?<=\p{sc=Han})[!?])[。！？!?]*[”’」』）》"]*/gu;
const ASIDES = ['()', '（）', '《》', '〈〉', '【】', '「」', '『』'];

const fold = (abbreviation: string): string =>
  abbreviation.toLowerCase().replace(/\s+/g, '').replace(/\.$/, '');
const bare = (word: Word | undefined): string => word?.text.replace(OPENERS, '') ?? '';
const lettersOf = (text: string): string => /^\p{L}*/u.exec(text)![0].toLowerCase();

/** Whether the stop after this word belongs to an abbreviation of the user's, such as `u. a. m.` */
function isOwnAbbreviation({ own, words }: Context, index: number): boolean {
  if (own.size === 0) return false;
  for (let from = index; from >= 0 && from > index - LONGEST_ABBREVIATION; from--) {
    const stretch = words.slice(from, from + LONGEST_ABBREVIATION).map(bare);
    for (let length = index - from + 1; length <= stretch.length; length++) {
      const phrase = stretch.slice(0, length).join('');
      if (own.has(fold(phrase.replace(/[,;:)]+$/, '')))) return true;
    }
  }
  return false;
}

/** A full stop directly after `stem`, with `next` not in lower case. */
function stopEndsSentence(context: Context, index: number, stem: string, next: string): boolean {
  const { rules, words, first } = context;
  const key = stem.toLowerCase();
  const previous = bare(words[index - 1]).toLowerCase();
  const isRequest = /en$/.test(next) && words[index + 2]?.text === 'Sie';
  const opensSentence =
    (rules.openers.has(lettersOf(next)) || isRequest) && !/^\p{L}\./u.test(next);
  const numberFollows = /^(?:\d|[IVX]+\b(?! )[.,)]|[IVX]{2,}\b|[A-Z][-.]?\d)/.test(next);

  if (isOwnAbbreviation(context, index)) return false;
  const opensItem = index === first || (index === first + 1 && BULLET.test(previous));
  if (opensItem && NUMBERING.test(words[index]!.text)) return false;
  if (numberFollows && (rules.numbering.has(key) || rules.trailing.has(key))) return false;
  // `5 min.` and `20 ms.` are units, not the abbreviations that are spelt like them.
  const isUnit = /\d$/.test(previous) && /^(?:[Mm]in|max|ms|ft|mm?|[vV]|[Ss]t)$/.test(stem);
  if (isUnit) return opensSentence || !/^[Ss]t$/.test(stem);
  if (rules.leading.has(key) && (stem.length < 2 || stem !== stem.toUpperCase())) return false;

  if (/^(?:\d{1,3}|\d\d?\.\d\d?|[IVX]{2,})$/.test(stem) && rules.beforeOrdinal) {
    if (/^\d/.test(next) || rules.afterOrdinal?.has(lettersOf(next))) return false;
    return opensSentence || !rules.beforeOrdinal.has(previous);
  }
  if (/^[ap]\.m$/.test(key)) {
    // A time that opens the sentence has its clause still to come.
    return index - first > 2 && (opensSentence || rules.leading.has(lettersOf(next)));
  }
  if (/^\p{L}$/u.test(stem)) {
    if (/^\p{L}\.$/u.test(previous) && rules.leading.has(previous + key)) return false;
    const afterNumber = /\d$/.test(previous) && !/^\p{L}\./u.test(next) && !numberFollows;
    return opensSentence || afterNumber || (rules.lettered.has(previous) && !numberFollows);
  }
  const dotted = /^(?:\p{L}{1,2}\.-?)+\p{L}$/u.test(stem);
  return dotted || rules.trailing.has(key) ? opensSentence : true;
}

/** In `. . .` the stops stand alone. Three mark an omission, and a fourth ends the sentence. */
function spacedStopsEndSentence({ words }: Context, index: number): boolean {
  const isStop = (at: number): boolean => words[at]?.text === '.';
  const capitalAt = (at: number): boolean => /^\p{Lu}/u.test(bare(words[at]));
  if (!isStop(index)) return [1, 2, 3].every((n) => isStop(index + n)) && capitalAt(index + 4);
  if (!capitalAt(index + 1)) return false;
  return !isStop(index - 1) || [2, 3].every((n) => isStop(index - n));
}

/** Whether the word after this one is the next marker of a list that is run into one line. */
function listGoesOn({ words, first }: Context, index: number): boolean {
  const next = words[index + 1]!.text;
  if (BULLET.test(next)) return BULLET.test(words[first]!.text);
  const [head, following] = [LIST_MARKER.exec(words[first]!.text), LIST_MARKER.exec(next)];
  if (!head || !following || head[2] !== following[2] || index === first) return false;
  const rank = (marker: string): number => Number(marker) || marker.charCodeAt(0) + 1000;
  const isItem = /^\p{Lu}/u.test(bare(words[index + 2]));
  return isItem && rank(following[1]!) === rank(head[1]!) + 1;
}

function endsSentence(context: Context, index: number): boolean {
  const { words, rules } = context;
  const word = words[index]!.text;
  const following = words[index + 1]!.text;
  if (listGoesOn(context, index)) {
    return !rules.beforeOrdinal?.has(word.toLowerCase()) && !/^(?:und|and|oder|or)$/.test(word);
  }
  if (!/[^\p{L}\d,]$/u.test(word.slice(-2)) || ONLY_ENDING.test(following)) return false;
  if (word === '.' || following === '.') return spacedStopsEndSentence(context, index);

  // French sets a space before the closing quotation mark, and after the opening one.
  const ending = ENDING.exec(/^[»”)]$/.test(word) ? (words[index - 1]?.text ?? '') + word : word);
  const next = bare(words[index + 1]) || bare(words[index + 2]);
  if (!ending || !/^(?:[\p{Lu}\p{Lt}\p{Lo}\d\ufffc§$€£•–—-]|\p{Ll}\p{Lu})/u.test(next))
    return false;
  if (/^[–—-]/.test(next) && !/^\p{Lu}/u.test(next.slice(1) || bare(words[index + 2])))
    return false;
  const [, stops = '', closers = ''] = ending;
  const stem = word.slice(0, ending.index).replace(OPENERS, '');
  if (/^(?:…|\.\.\.)$/.test(stops)) return stem !== '' && /^\p{Lu}(?!$|['’])/u.test(next);
  if (stops !== '.' || closers !== '') return index > context.first || !NUMBERING.test(word);
  return stopEndsSentence(context, index, stem.replace(/^.*[/(]|^[ldLD]['’]/, ''), next);
}

/** For each offset, whether it lies inside a short bracket that opened in mid-sentence. */
function findAsides(text: string): Uint8Array | undefined {
  const pairs = /\p{sc=Han}/u.test(text) ? [...ASIDES, '“”'] : ASIDES;
  let inside: Uint8Array | undefined;
  for (const [open = '', close = ''] of pairs) {
    for (let at = text.indexOf(open); at >= 0; at = text.indexOf(open, at + 1)) {
      const length = text.slice(at, at + LONGEST_ASIDE).indexOf(close);
      const ownSentence =
        open === '(' && /(?:^|[.!?]\s)$/.test(text.slice(Math.max(0, at - 2), at));
      if (length < 0 || ownSentence) continue;
      (inside ??= new Uint8Array(text.length + 1)).fill(1, at + 1, at + length + 1);
    }
  }
  return inside;
}

/** Where Chinese and Japanese sentences end, which needs no space after it. */
function wideEnds(text: string): number[] {
  return [...text.matchAll(WIDE_STOP)].flatMap(({ 0: stop, index }) => {
    const end = index + stop.length;
    if (/[，、；：,;）》]/.test(text[end] ?? '') || /[）》]$/.test(stop)) return [];
    if (/^[^。]+[”’」』"]$/.test(stop) && !/[“「\s]/.test(text[end] ?? '')) {
      // `“好！”他说。` goes on, but `他说：“好！”` is complete.
      const before = text.slice(Math.max(0, index - LONGEST_ASIDE), index);
      if (!/[：:][“「][^“「]*$/.test(before)) return [];
    }
    return [end];
  });
}

function splitWords(text: string, ends: ReadonlySet<number>): Word[] {
  const words: Word[] = [];
  for (const { 0: found, index } of text.matchAll(/\S+/g)) {
    let start = index;
    const end = index + found.length;
    for (let at = start + 1; ends.size > 0 && at < end; at++) {
      if (!ends.has(at)) continue;
      words.push({ text: text.slice(start, at), start, end: at });
      start = at;
    }
    words.push({ text: start === index ? found : text.slice(start, end), start, end });
  }
  return words;
}

/** Whether the sentence goes on past the line break after this word. */
function isWrapped({ words, first }: Context, index: number, lineLength: number): boolean {
  const [last, next] = [words[index]!.text, words[index + 1]!.text];
  if (/[.!?:;]$/.test(last) || LIST_MARKER.test(next)) return false;
  if (lineLength >= WRAPPED_LINE) return last.endsWith(',') || /^\p{Ll}/u.test(next);
  const isClause = index > first && /^\p{Lu}/u.test(words[first]!.text) && !last.endsWith(',');
  return isClause && /^\p{Ll}+[.,!?]?$/u.test(next);
}

/**
 * Gives a function that finds the sentences of a paragraph, without the white space around them.
 * A tab always ends one, and so does a line break unless the line was merely wrapped. No sentence
 * ends at one of `abbreviations`, which may be given with or without their stops. U+FFFC stands
 * for a word that is not text, such as a placeholder.
 */
export function sentenceSplitter(
  language: string,
  abbreviations: readonly string[] = [],
): (text: string) => Span[] {
  const rules = languageOf(language).sentences;
  const own = new Set(abbreviations.map(fold));
  return (text) => {
    const ends = new Set(wideEnds(text));
    const words = splitWords(text, ends);
    const asides = findAsides(text);
    const context: Context = { rules, own, words, first: 0 };
    const sentences: Span[] = [];
    let lineStart = 0;
    for (const [index, word] of words.entries()) {
      const next = words[index + 1];
      const gap = text.slice(word.end, next?.start);
      let ended = !next || /[\t\f\v\u2028\u2029]|\n\s*\n/.test(gap);
      if (next && gap.includes('\n')) {
        ended ||= !isWrapped(context, index, word.end - lineStart);
        lineStart = next.start;
      }
      if (!ended && !asides?.[word.end]) ended = ends.has(word.end) || endsSentence(context, index);
      if (!ended) continue;
      sentences.push({ start: words[context.first]!.start, end: word.end });
      context.first = index + 1;
    }
    return sentences;
  };
}
