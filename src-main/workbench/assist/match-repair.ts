/*
 * A human translation is mostly better than the model's, so each change in the source gets the
 * smallest means that will do. A name or a code is copied, and a number is written over. For other
 * words the model translates the old source and the new one, guided by the match. What differs
 * between the two is merged into the match.
 */
import { hasLoneBracket } from '../../decoding/output/warnings.ts';
import { readFacts } from '../../facts/read.ts';
import { languageOf } from '../../languages/registry.ts';
import { sum } from '../../platform/numbers.ts';
import { overlaps, plainSegment, type Span } from '../../text/segment.ts';
import { spanOf, splice, textAt, type Replacement } from '../../text/splice.ts';
import { countWords } from '../../text/words.ts';
import type { Example } from '../memories/adapt.ts';
import { align } from './alignment.ts';
import {
  type Assistant,
  distinctWarnings,
  modelOf,
  type Original,
  type Rewrite,
} from './bitext.ts';
import { changesBetween, wholeWords, withNeighbours } from './edits.ts';
import { mendFacts } from './fact-repair.ts';
import { mergeFacts, mergeWords } from './merge.ts';
import { applied } from './mend.ts';
import { repairTerms } from './repair.ts';

const UNCHANGED = 'The repair changed nothing. Check that this match fits the new source.';

const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

/** Changes of capitals and spaces need no repair, and are left out. */
function changesOf(old: string, source: string): Replacement[] {
  const folded = (text: string): string => text.toLowerCase().replace(/\s/g, '');
  return changesBetween(old, source).filter(
    (change) => folded(textAt(old, change)) !== folded(change.text),
  );
}

/** The change itself, if the translation has the old words just as the source has them, once for each such change. */
function copiedChange(
  change: Replacement,
  match: Example,
  changes: readonly Replacement[],
): Replacement | undefined {
  const [old, text] = [textAt(match.source.text, change).trim(), change.text.trim()];
  const pattern = new RegExp(`(?<![\\p{L}\\d])${RegExp.escape(old)}(?![\\p{L}\\d])`, 'gu');
  const places = [...match.target.text.matchAll(pattern)].map(spanOf);
  const twins = changes.filter(
    (each) => textAt(match.source.text, each).trim() === old && each.text.trim() === text,
  );
  const place = places[twins.indexOf(change)];
  if (!place || places.length > twins.length) return undefined;
  const areCodes = [old, text].every((each) =>
    /^(?:[\p{Lu}\d][\p{Lu}\d_./-]*|\S*[\d_]\S*)$/u.test(each),
  );
  const areNames = [old, text].every((each) => /^\p{Lu}\S*(?: \p{Lu}\S*)*$/u.test(each));
  const isInCompound = places.some(({ end }) => match.target.text[end] === '-');
  return areCodes || (areNames && isInCompound)
    ? { ...place, text: text.replaceAll(' ', '-') }
    : undefined;
}

/** A change of marks or symbols alone, if the translation has the old ones once. */
function copiedMarks(change: Replacement, { source, target }: Example): Replacement | undefined {
  const [old, text] = [textAt(source.text, change).trim(), change.text.trim()];
  const isOnce = [source, target].every((side) => side.text.split(old).length === 2);
  if (old === '' || !isOnce || /[\p{L}\p{N}]/u.test(old + text)) return undefined;
  const start = target.text.indexOf(old);
  return { start, end: start + old.length, text };
}

/** An article and a preposition, or an adjective, may have to agree with a new word. */
const AGREEING_WORDS = 2;

/** The beginning of the match's target that no change of the source bears on. It ends in a space. */
async function unaffectedStart(
  assistant: Assistant,
  { source, target }: Example,
  changes: readonly Span[],
): Promise<string> {
  const stretches = wholeWords(
    source.text,
    changes.map((change) => withNeighbours(source.text, change)),
  );
  const places = await align(assistant, source.text, target.text, stretches);
  const first = Math.min(target.text.length, ...places.map(({ start }) => start));
  const words = target.text.slice(0, first).match(/\s*\S+\s+/g) ?? [];
  return words.slice(0, -AGREEING_WORDS).join('');
}

/** A text with a mark in place of each fact. */
const withoutFacts = (text: string, language: string): string =>
  splice(
    plainSegment(text),
    readFacts(text, language).map((fact) => ({ ...fact, text: '#' })),
  ).text;

async function retranslated(
  assistant: Assistant,
  { source, terms }: Original,
  match: Example,
  prefix = '',
): Promise<Rewrite> {
  const { from, to } = assistant.pair;
  const [old, translation] = [match.source.text, match.target.text];
  const addressing = languageOf(from).addressing?.(old);
  const guidance = {
    units: [{ source: old, target: translation, trustedAs: 0 }],
    address: addressing && languageOf(to).address?.formOf(translation, addressing),
    to,
  };
  const [base, fresh] = await Promise.all([
    modelOf(assistant)({ source: plainSegment(old), terms: [], guidance, prefix }),
    modelOf(assistant)({ source, terms, guidance, prefix }),
  ]);
  const sides = [base.target.text, translation, fresh.target.text] as const;
  const isOfFacts = withoutFacts(old, from) === withoutFacts(source.text, from);
  const merged = (isOfFacts ? mergeFacts(...sides, to) : undefined) ?? mergeWords(...sides);
  const text = hasLoneBracket(source.text, { text: merged }) ? fresh.target.text : merged;
  if (text === translation)
    return { target: match.target, warnings: [{ kind: 'machine', message: UNCHANGED }] };
  // The match's tags are where a person put them, but only the new translation is sure to have all.
  const { target } = match.target.tags.length === source.tags.length ? match : fresh;
  return { target: splice(target, changesBetween(target.text, text)), warnings: fresh.warnings };
}

/** How many words go and come between two texts. */
const wordsChanged = (before: string, after: string): number =>
  sum(
    changesBetween(before, after).map((each) => countWords(`${textAt(before, each)} ${each.text}`)),
  );

/** How many words a repair may change beyond twice those that changed in the source. */
const SPARE_WORDS = 2;

/** The model may not follow a free translation. It is then made to begin as the match does. */
async function nearestRewrite(
  assistant: Assistant,
  original: Original,
  match: Example,
  changes: readonly Span[],
): Promise<Rewrite> {
  const distance = ({ target }: Rewrite): number => wordsChanged(match.target.text, target.text);
  const free = await retranslated(assistant, original, match);
  const due = 2 * wordsChanged(match.source.text, original.source.text) + SPARE_WORDS;
  const prefix = distance(free) > due && (await unaffectedStart(assistant, match, changes));
  if (!prefix) return free;
  const held = await retranslated(assistant, original, match, prefix);
  return held.warnings.length === 0 && distance(held) < distance(free) ? held : free;
}

/** Keeps what still holds of a memory match, and translates only what changed in the source. */
export async function repairMatch(
  assistant: Assistant,
  original: Original,
  match: Example,
): Promise<Rewrite> {
  if (match.target.text === match.source.text) return { target: original.source, warnings: [] };
  const copies: Replacement[] = [];
  const changes = changesOf(match.source.text, original.source.text);
  const isOfWords = (change: Replacement): boolean =>
    lettersOf(change.text) !== lettersOf(textAt(match.source.text, change));
  const open = changes.filter((change) => {
    const copy = isOfWords(change)
      ? copiedChange(change, match, changes)
      : copiedMarks(change, match);
    if (!copy || copies.some((other) => overlaps(other, copy))) return isOfWords(change);
    copies.push(copy);
    return false;
  });
  const filled =
    open.length > 0
      ? await nearestRewrite(assistant, original, match, changes)
      : { target: splice(match.target, copies), warnings: [] };
  // Numbers, signs and currencies are put right as facts, in the target's notation.
  const { mends, warnings } = await mendFacts(
    assistant,
    { ...original, target: filled.target },
    undefined,
  );
  const repaired = await repairTerms(assistant, {
    ...original,
    target: applied(filled.target, mends),
  });
  const all = [filled, { warnings }, ...mends, repaired].flatMap((each) => each.warnings);
  return { target: repaired.target, warnings: distinctWarnings(all) };
}
