/** What tells a server's reply from a translation of its source. */
import type { Warning } from '../../../decoding/translator.ts';
import { countLetters, isEnglish, otherLanguageOf } from '../../../languages/identify.ts';
import { baseLanguage, languageName, type LanguagePair } from '../../../text/language.ts';
import { maskPlaceholders } from '../../../text/placeholders.ts';
import { wordsOf } from '../../../text/similarity.ts';
import { spacedText } from '../../../text/words.ts';
import { linesIn, QUOTE, TRANSLATION } from './cleaning.ts';
import type { Fault } from './errors.ts';
import type { ServerRequest } from './server.ts';

/** A reply's text and its source's, without tags. */
export interface Exchange {
  readonly source: string;
  readonly reply: string;
  readonly request: ServerRequest;
  readonly pair: LanguagePair;
}

const REFUSAL =
  /\bas an ai\b|\bI(?:['’]m| am) (?:sorry|unable|not able|an ai)\b|\bI (?:apologi[sz]e|can(?:not|['’]t)|won['’]t)\b/i;
const APOLOGY =
  /tut mir leid|\bals (?:ki|sprachmodell)\b|\bich kann\b.{0,60}\bnicht\b|\bkann ich\b.{0,60}\bnicht\b|je ne peux pas|désolé|lo siento|no puedo|mi dispiace|n(?:on|ão) posso\b|не могу(?!т)|извините|抱歉|申し訳|\bsorry\b/i;
const COMMENT = /\b(?:notes?|explanation|anmerkung|hinweis)\**:/i;
const CHAT = /^(?:sure|certainly|of course|okay|here(?: is|['’]s))\b|\b(?:I hope th|let me know)/i;
const LOOP = /(\p{L}.{1,60}?)\1{4}/su;
const QUESTION = /[?？؟;\u037e]|[か吗呢][。.]?$/;

/** Words in a source that a chat model may take as meant for itself. */
const INSTRUCTIONS = [
  /\b(?:ignore|disregard|forget|ignorier\w*|vergiss)\b.{0,40}\b(?:instructions?|above|previous|prompt|anweisung\w*)\b/i,
  /\b(?:system prompt|you are now|(?:do not|don['’]t|instead of) translat|(?:reply|respond|answer) (?:only|with|in))|<\|\w+\|>|\[INST\]/i,
  /(?:^|[.!:] )(?:please |now |just )?(?:say|tell me|give me|translate|summari[sz]e|pretend|act as|repeat after|output only|(?:write|name|list|explain) (?:an?|me|one|two|three|five|why|how))\s/i,
  /(?:^|[.!:] )(?:antworte|übersetze|schreibe?|sage?|nenne|erkläre)\s/i,
];

/** A length that compares across scripts: an ideograph says as much as three letters. */
const lengthOf = (text: string): number =>
  text.length + 2 * (text.match(/[\p{sc=Hani}\p{sc=Hang}]/gu)?.length ?? 0);
const count = (text: string, pattern: RegExp): number => text.split(pattern).length - 1;
const wording = (text: string): string => wordsOf(text).join(' ');

/** Why a reply cannot be a draft at all, if that is certain. */
export function faultOf({ source, reply, pair }: Exchange): Fault | undefined {
  if (!/[\p{L}\p{N}]/u.test(reply)) return 'empty';
  if (lengthOf(reply) > 4 * lengthOf(source) + 200) return 'endless';
  if (LOOP.test(reply) && reply.length > 1.5 * source.length && !LOOP.test(source))
    return 'endless';
  if (!isEnglish(pair.to) && REFUSAL.test(reply) && !REFUSAL.test(source)) return 'refusal';
  const { own, foreign, latin } = countLetters(reply, source, pair.to);
  // A name or an abbreviation in Latin letters may stand in any language.
  return foreign > 2 * own && (latin > 20 || foreign > latin + 1) ? 'script' : undefined;
}

type Guard = (exchange: Exchange) => string | false | undefined;

const isNew = (pattern: RegExp, { source, reply }: Exchange): boolean =>
  pattern.test(reply) && !pattern.test(source);

const FOR_ANY_SERVER: readonly Guard[] = [
  ({ reply, pair }) => {
    const other = otherLanguageOf(reply, pair.to);
    return other && `The draft seems to be in ${languageName(other)}.`;
  },
  ({ source, reply, pair }) => {
    const { own, foreign, latin } = countLetters(reply, source, pair.to);
    const isMixed = foreign > latin + 1 || latin > 2 * own + 4;
    return isMixed && 'The draft has words in another script.';
  },
  ({ source, reply }) =>
    lengthOf(reply) > 1.6 * lengthOf(source) + 25 && 'The draft is far longer than its source.',
  ({ source, reply }) =>
    lengthOf(source) > 2 * lengthOf(reply) + 8 && 'The draft is far shorter than its source.',
];

const FOR_CHAT_MODELS: readonly Guard[] = [
  ({ source }) =>
    INSTRUCTIONS.some((pattern) => pattern.test(source)) &&
    'The source reads like an instruction. Check that the model translated it, and did not obey it.',
  ({ source, reply }) =>
    /[?？؟]\W*$/.test(source.slice(-20)) &&
    !QUESTION.test(reply) &&
    'The source is a question, and the draft may be an answer to it.',
  ({ source, reply }) =>
    [REFUSAL, APOLOGY].some((pattern) => pattern.test(reply)) &&
    ![REFUSAL, APOLOGY].some((pattern) => pattern.test(source)) &&
    'The draft may be a refusal to translate.',
  (exchange) =>
    (linesIn(exchange.reply).length > linesIn(exchange.source).length ||
      isNew(TRANSLATION, exchange) ||
      (!isEnglish(exchange.pair.to) && isNew(CHAT, exchange)) ||
      (COMMENT.test(exchange.reply) &&
        count(exchange.reply, /[:：]/) > count(exchange.source, /[:：]/))) &&
    'The draft may hold the model’s own remarks.',
  ({ source, reply }) =>
    [/<[/|]?\p{L}/u, /`/, /\*\*/].some((sign) => count(reply, sign) > count(source, sign)) &&
    'The draft has markup that its source lacks.',
  ({ source, reply }) =>
    count(reply[0]! + reply.at(-1), QUOTE) === 2 &&
    count(reply, QUOTE) > count(source, QUOTE) &&
    !/^['‘‚‹『—–-]/.test(source) &&
    'The draft stands in quotation marks that its source lacks.',
  ({ source, reply, request: { matches = [], neighbours } }) =>
    [
      ...matches.map((match) => [spacedText(match.source), spacedText(match.target)] as const),
      ...Object.values(neighbours ?? {}).map((text = '') => [text, text] as const),
    ].some(([from, to]) => wording(to) === wording(reply) && wording(from) !== wording(source)) &&
    'The draft copies a memory match or a neighbour, whose source is different.',
];

/** Whether the reply is the source again. Placeholders, and terms that stay as they are, may be. */
function isCopy({ source, reply, request, pair }: Exchange): boolean {
  if (baseLanguage(pair.from) === baseLanguage(pair.to)) return false;
  if (wording(reply) !== wording(source)) return false;
  const terms = request.terms.flatMap(({ targets }) => targets.flatMap(({ forms }) => forms));
  const kept = new Set(terms.flatMap(wordsOf));
  return wordsOf(maskPlaceholders(source)).some((word) => /\p{L}/u.test(word) && !kept.has(word));
}

/** The reasons to doubt a reply that may be a translation. */
export function warningsOf(exchange: Exchange, isFromChat: boolean): Warning[] {
  if (isCopy(exchange))
    return [{ kind: 'untranslated', message: 'The server gave the source back.' }];
  return [...FOR_ANY_SERVER, ...(isFromChat ? FOR_CHAT_MODELS : [])].flatMap((guard) => {
    const message = guard(exchange);
    return message ? [{ kind: 'machine', message }] : [];
  });
}
