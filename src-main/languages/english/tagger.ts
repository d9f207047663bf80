import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { resourcePath } from '../../platform/paths.ts';
import type { Span } from '../../text/segment.ts';
import type { PartOfSpeech } from '../paradigm.ts';
import { classesOf, scoreTags, TAGS, tokenOf, wordsOf } from './perceptron.ts';
import { isCommon } from './word.ts';

const KINDS = { noun: /^NN/, verb: /^(VB|MD)/, adjective: /^JJ/ };

/** How far a part of speech must lead the other two to be certain. */
const LEADS = { noun: 20, verb: 0, adjective: 60 };

const MODAL = /^(may|might|must)$/;
const LABEL = /^\p{L}+( \p{L}{3,}){1,2}$/u;
const STATEMENT = /^(\P{L}{0,9})(\p{Lu}\p{Ll}+) (?!of |and |or |for )\p{Ll}+ .*[.!]$/su;
const AFTER_PLEASE = /(?<=\bplease,? )\p{L}+/giu;
/** A first word, unless it takes a bare infinitive, and a second that is no participle or modal. */
const OPENING =
  /^(\P{L}{0,9})(?!(?:let|help|go|come|do|does|did|be|have|please|can|may|must|will|shall|should)\b)(\p{L}+) (?!(?:\p{L}+(?:ed|ing|en)|can|may|might|must|will)\b)/iu;
const SENTENCE = /\S.*?(?:[.!?](?=\s+\p{Lu})|$)/gsu;

const FINITE = /^(VB[PZD]?|MD)$/;
/** A clause may follow these with no "that", or an object and its bare infinitive. */
const TAKES_CLAUSE =
  /^(let|ma[kd]e|help|ha[vsd]|see|saw|hear|watch|feel|ensur|verif|confirm|assum|suppos|sa(y|id)|think|thought|kn[oe]w|mean|show|not[ei]|believ|hop|imagin|indicat|find|found|be$|is$|are$|was$|were$|do(es)?$|did$)/i;
const PREPOSITION =
  /^(of|to|on|onto|in|into|at|from|with|between|through|under|over|around|against)$/;

/**
 * Whether a word that is tagged as a verb only ends the object of its clause's verb, or of a preposition
 * after that: "Check the tie rod ends for play".
 */
function endsObject(
  words: readonly RegExpExecArray[],
  tags: readonly string[],
  at: number,
): boolean {
  if (!/^VB[PZ]?$/.test(tags[at]!) || tags[at - 1] !== 'NN' || /^(DT|PRP)/.test(tags[at + 1] ?? ''))
    return false;
  if (!/n/i.test(classesOf(words[at]![0].toLowerCase()))) return false;
  const isInPhrase = (index: number): boolean =>
    /^(NN|JJ|DT|PRP\$|CD|RP)/.test(tags[index]!) || PREPOSITION.test(words[index]![0]);
  const verb = tags.findLastIndex((_, index) => index < at && !isInPhrase(index));
  // Only in a command, or after a modal, can the verb's phrase be no part of a subject.
  const isMain = tags[verb] === 'VB' && /^(X|MD|RB|CC)$/.test(tags[verb - 1] ?? 'X');
  const hasSecondPhrase = tags
    .slice(verb + 1, at)
    .some((tag, index) => tag === 'DT' && /^NN/.test(tags[verb + index]!));
  return isMain && !hasSecondPhrase && !TAKES_CLAUSE.test(words[verb]![0]);
}

let weights: Int8Array | undefined;

/** The certain parts of speech of a text's words, by their offsets. */
function tag(text: string): Map<number, PartOfSpeech> {
  weights ??= new Int8Array(
    gunzipSync(readFileSync(resourcePath('models', 'lexicons', 'en-tagger.bin.gz'))),
  );
  const found = new Map<number, PartOfSpeech>();
  for (const { 0: sentence, index } of text.matchAll(SENTENCE)) {
    // Words by themselves show nothing: "Print", "tap, valve".
    if (!/\p{L}[\s\ufffc]+[^\s.…:]/u.test(sentence)) continue;
    const words = wordsOf(sentence);
    const scores = scoreTags(
      words.map(([word]) => tokenOf(word)),
      weights,
    );
    for (const [at, word] of words.entries()) {
      const [best, second] = (['noun', 'verb', 'adjective'] as const)
        .map((kind) => ({
          kind,
          score: Math.max(...scores[at]!.filter((_, tag) => KINDS[kind].test(TAGS[tag]!))),
        }))
        .sort((a, b) => b.score - a.score);
      if (best!.score - second!.score > LEADS[best!.kind])
        found.set(index + word.index, best!.kind);
    }
    const tags = scores.map((each) => TAGS[each.indexOf(Math.max(...each))]!);
    for (const [at, word] of words.entries())
      if (endsObject(words, tags, at)) found.delete(index + word.index);
    // A sentence needs a verb. Where none was found, it opens with an imperative: "Park on firm ground."
    const hasVerb = tags.some((tag) => FINITE.test(tag));
    const [, lead = '', first = ''] = STATEMENT.exec(sentence) ?? [];
    if (
      !hasVerb &&
      classesOf(first.toLowerCase()).includes('v') &&
      found.get(index + lead.length) !== 'adjective'
    )
      found.set(index + lead.length, 'verb');
    // What follows an imperative is its object, also without an article: "Turn handle clockwise."
    const [opening = '', marks = '', verb = ''] = OPENING.exec(sentence) ?? [];
    if (
      classesOf(verb.toLowerCase()).includes('v') &&
      [marks, opening].every(({ length }) => found.get(index + length) === 'verb')
    )
      found.delete(index + opening.length);
    for (const word of sentence.matchAll(AFTER_PLEASE))
      if (classesOf(word[0].toLowerCase()).includes('v')) found.set(index + word.index, 'verb');
  }
  return found;
}

/** All the terms of one text are asked for in a row. */
let latest: { readonly text: string; readonly found: Map<number, PartOfSpeech> } | undefined;

/** How an object begins, and what often stands before a verb. */
export const OBJECT = /^ (the|an?|all|any|each|this|these|your|their|its|it|them)\b/;
const BEFORE_VERB = /\b(to|not|can|will|must|should|you|we|they|I|please) $/;

/**
 * The part of speech of a word in its sentence, where that is certain. A word that the lexicon has
 * only as a noun is not tagged, unless its neighbours suggest a verb: "Torque the nuts".
 */
export function partOfSpeechAt(text: string, { start, end }: Span): PartOfSpeech | undefined {
  const written = text.slice(start, end);
  const word = written.toLowerCase();
  if (!/^\p{L}+$/u.test(word) || text[end] === '-' || text[start - 1] === '-') return undefined;
  const [before, after] = [text.slice(Math.max(0, start - 12), start), text.slice(end, end + 8)];
  const hasObject = OBJECT.test(after);
  const classes = classesOf(word);
  if (/^n+$/i.test(classes) && !hasObject && !BEFORE_VERB.test(before) && !MODAL.test(word))
    return undefined;
  if (latest?.text !== text) latest = { text, found: tag(text) };
  const found = latest.found.get(start);

  // "Seal ring" and "Print report" look alike, so the word's commonest use must agree, and a verb must be an everyday one.
  const opensLabel = start === 0 && LABEL.test(text) && !hasObject;
  const isUsual = found?.[0] === classes[0]?.toLowerCase() && (found !== 'verb' || isCommon(word));
  if (opensLabel && !isUsual) return undefined;
  // A gerund is as much a noun as a verb, unless it has an object or an auxiliary.
  if (found === 'verb' && /[aeiouy].*ing$/.test(word))
    return hasObject || /\b(am|is|are|was|were|been?) $/.test(before) ? found : undefined;
  // A participle that serves as an adjective is still a form of its verb.
  if (found === 'adjective' && /(ed|ing|[^p]en)$/.test(word)) return undefined;
  // The tagger takes some verbs for adjectives by their endings: "delete", like "complete".
  if (found === 'adjective' && classes.toLowerCase() === 'v') return undefined;
  // A command's name stands where a noun would: "Click Share", "the Match Columns section".
  const isCommand =
    /^\p{Lu}\p{Ll}/u.test(written) &&
    (/\b(click|choose|select|press|tap) $/i.test(before) ||
      (/\p{L} $/u.test(before) && /^ \p{Lu}/u.test(after)));
  return found === 'noun' && (isCommand || classes === 'v') ? undefined : found;
}
