/** Takes from a chat model's reply what is certainly no part of the translation. */
import { decodeXML } from 'entities';
import { baseLanguage, languageName } from '../../../text/language.ts';

/** How the word for "translation" begins, in the languages in which models talk of their work. */
export const TRANSLATION =
  /translat|übersetz|tradu[cizç]|vertal|tłumacz|перев[ое]д|翻[译譯訳]|번역/iu;

const THINKING_START = /^\s*(?:<(?:think|thinking|reasoning)>|\[THINK\]|<\|channel\|>analysis)/;
const THINKING_END = /<\/(?:think|thinking|reasoning)>|\[\/THINK\]|<\|channel\|>final<\|message\|>/;
export const QUOTE = /["“”„«»「」]/;
const NOTE =
  /^[(*_\s-]*(?:(?:translator's )?notes?|explanation|anmerkung|hinweis)\**:|^(?:I hope (?:this|that)|Let me know)/i;

/** What may stand around a translation, each with the sign that the source has the like itself. */
const WRAPPERS: readonly (readonly [RegExp, RegExp])[] = [
  [/^```[\w-]*\n([^]*)\n```$/, /```/],
  [/^`+([^`]+)`+$/, /`/],
  [/^\*\*([^*]+)\*\*$/, /\*/],
  [/^<(?:source\d*|target|translation)>([^]*)<\/\w+>$/, /^<(?:source\d*|target|translation)>/],
  [/^([^]*)<\|(?:im_end|eot_id|endoftext|end|return)\|>$/, /<\|/],
  [/^["“„«»「]([^"“”„«»「」]+)["“”«»」]$/, new RegExp(`${QUOTE.source}|^['‘‚‹『—–-]`)],
  [/^"([^"]+)"$/, new RegExp(`^${QUOTE.source}|^['‘‚‹『—–-]`)],
  [/^['‘‚]([^'‘’]+)['‘’]$/, new RegExp(`${QUOTE.source}|^['‘‚‹『—–-]`)],
];

export const isThinking = (reply: string): boolean => THINKING_START.test(reply);

/** The reply after its thinking block. A chat template may have opened the block itself. */
export function withoutThinking(reply: string, source: string): string {
  if (THINKING_END.test(source) && (isThinking(source) || !isThinking(reply))) return reply;
  const end = THINKING_END.exec(reply);
  if (end) return reply.slice(end.index + end[0].length);
  return isThinking(reply) && !isThinking(source) ? '' : reply;
}

export const linesIn = (text: string): string[] => text.split('\n').filter((line) => line.trim());

/** `source` is the markup that was sent. Nothing is taken that the source could account for. */
export function cleanReply(reply: string, source: string, language: string): string {
  const name = `(?:${languageName(baseLanguage(language)).replace(/[^\p{L} ]/gu, '.')})`;
  const intro = `(?:(?:sure|certainly|of course|okay)[,.!] )?(?:here(?: is|['’]s) |hier ist )`;
  const label = new RegExp(
    `^\\**(?:${intro}[^:\\n]{0,30}(?:transl|übersetz)[^:\\n]{0,40}|(?:the )?(?:${name} )?translation(?: in(?:to)? ${name})?(?: is)?|${name}|übersetzung)\\**:\\**\\s*`,
    'iu',
  );
  const hasSpareLines = (text: string): boolean => linesIn(text).length > linesIn(source).length;
  let text = reply.replaceAll('\r\n', source.includes('\r\n') ? '\r\n' : '\n').trim();

  const [first = ''] = linesIn(text);
  const speaksOfTranslation = TRANSLATION.test(source) || new RegExp(name, 'iu').test(source);
  const isPreamble = /[:：]\**\s*$/.test(first) && (TRANSLATION.test(first) || label.test(first));
  if (!speaksOfTranslation && isPreamble && hasSpareLines(text)) text = text.slice(first.length);
  else if (!speaksOfTranslation && !/[:：]/.test(source)) text = text.replace(label, '');

  const paragraphs = text.trim().split('\n\n');
  const note = paragraphs.findIndex((paragraph, index) => index > 0 && NOTE.test(paragraph));
  const body = paragraphs.slice(0, note).join('\n\n');
  // A note in the source may have been given a paragraph of its own.
  const mayBeOwn = /[:：(（]/.test(source) || /[.!?。]\s*\p{L}/u.test(source);
  if (note > 0 && linesIn(body).length >= linesIn(source).length && !mayBeOwn) text = body;

  for (const [wrapper, sign] of WRAPPERS)
    if (!sign.test(source)) text = text.trim().replace(wrapper, '$1');
  return (/&#?\w+;/.test(source) ? text : decodeXML(text)).trim();
}
