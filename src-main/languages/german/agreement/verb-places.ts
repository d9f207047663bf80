/** Where a verb of a German text stands, with the particle that may have been separated from it. */
import { overlaps, type Span } from '../../../text/segment.ts';
import type { TermPlace } from '../../language.ts';
import { determinerOf } from '../determiners.ts';
import { isFunctionWord, isListedVerb } from '../vocabulary.ts';
import { clauseEnd, isAuxiliary } from './clause.ts';
import { infinitivesOf } from './verbs.ts';
import { wordsIn, type Word } from './words.ts';

export const PARTICLES =
  '(?:her|hin|dar|vor)(?:ab|an|auf|aus|bei|ein|über|um|unter|vor|weg|zu)|zurück|zusammen|bereit|' +
  'weiter|wieder|durch|statt|sicher|überein|fest|fort|frei|hoch|nach|teil|aus|auf|bei|dar|ein|her|' +
  'hin|los|mit|vor|weg|ab|an|um|zu';

/** A particle, or the phrase that a light verb has in its place, at the end of a clause. */
const SEPARATED = new RegExp(
  `(?<= )(${PARTICLES}|zur Verfügung|(?:in|außer) (?:Betrieb|Kraft|Anspruch))` +
    `(?= ?(?:$|[.,;:!?()"“”»«]| [–—-] )| (?:und|oder|bzw|sowie|aber|sondern|als|wie)\\b)`,
  'gu',
);

/** These complete many verbs, but are adverbs as often: "Halten Sie es sicher." */
const ALSO_ADVERB =
  /^(wieder|sicher|weiter|fest|frei|hoch|bereit|zusammen|hin|her|weg|dar\p{L}+)$/u;

/** Two that are paired belong to no verb. */
const PAIRED = /\b(vor (und|oder) nach|auf und ab|hin und her)\b/;

/** The particle of the finite verb at `verb`, if it has one. */
export function particleOf(text: string, verb: Word): Span | undefined {
  const close = clauseEnd(text, verb.end);
  const rest = text.slice(verb.end).split(/[;!?]|(?<=\p{L}{3})\. /u)[0]!;
  const isListed = (particle: string): boolean =>
    infinitivesOf(verb.lower).some((each) => isListedVerb(particle + each));
  const found = [...rest.matchAll(SEPARATED)].find(({ 0: particle, index }) => {
    const between = rest.slice(0, index);
    // Another command between the two would own the particle.
    if (/(?:,|und|oder) \p{Ll}+n Sie\b/u.test(between)) return false;
    if (PAIRED.test(rest.slice(Math.max(0, index - 8), index + particle.length + 10))) return false;
    const isInClause = verb.end + index < close && !ALSO_ADVERB.test(particle);
    return isListed(particle) || (isInClause && !/, |\(/.test(between));
  });
  const start = verb.end + (found?.index ?? 0);
  return found && { start, end: start + found[0].length };
}

const mayBeVerb = ({ isNoun, lower }: Word, next?: Word): boolean =>
  (!isNoun || next?.text === 'Sie') &&
  /^\p{L}{3}/u.test(lower) &&
  !isAuxiliary(lower) &&
  !determinerOf(lower) &&
  (!isFunctionWord(lower) || isListedVerb(lower));

/** The verbs, and words that may be verbs, of which a stretch touches the stem or the particle. */
export function verbsAt(text: string, stretch: Span): TermPlace[] {
  return wordsIn(text).flatMap((word, at, words) => {
    if (word.start >= stretch.end || !mayBeVerb(word, words[at + 1])) return [];
    const mayBeFinite =
      infinitivesOf(word.lower).length > 0 && !/^zu$/.test(words[at - 1]?.lower ?? '');
    const particle = mayBeFinite ? particleOf(text, word) : undefined;
    const isTouched = [word, particle].some((span) => span && overlaps(span, stretch));
    return isTouched ? [{ start: word.start, end: word.end, ...(particle && { particle }) }] : [];
  });
}
