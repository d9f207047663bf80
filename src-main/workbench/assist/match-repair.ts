/*
 * A human translation is mostly better than the model's, so each change in the source gets the
 * smallest means that will do. A name or a code is copied. For other words, the model says where
 * the old ones went and what it would call the new ones: one noun for another is then a change of
 * term, and anything else is a gap for the decoder to fill, with the new wording as a term, so that
 * the gap cannot stay empty.
 */
import { languageOf } from '../../languages/registry.ts';
import { inflectTerm } from '../../terms/matching.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { spanOf, splice, textAt, type Replacement } from '../../text/splice.ts';
import { countWords, tokenise, type Token } from '../../text/words.ts';
import type { Example } from '../memories/adapt.ts';
import { align, wordingsFor } from './alignment.ts';
import type { Assistant, Original, Rewrite } from './bitext.ts';
import { contentWords, type PlacedWord } from './content-words.ts';
import { changesBetween, wholeWords } from './edits.ts';
import { mendFacts } from './fact-repair.ts';
import { applied } from './mend.ts';
import { fillAround } from './refill.ts';
import { repairTerms } from './repair.ts';
import { fixTerm } from './term-repair.ts';

/** A change of words: its span in the old source, and `now` in the new one. */
interface Change extends Replacement {
  readonly now: Span;
}

/** Articles and the like that a gap may take beyond the words that came and went. */
const SPARE_WORDS = 2;

const UNREPAIRED = 'This match could not be repaired: it still translates the old source.';

const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

/** Changes of capitals and spaces need no repair, and are left out. */
function changesOf(old: string, source: string): Change[] {
  let shift = 0;
  return changesBetween(old, source).flatMap((change) => {
    const start = change.start + shift;
    shift += change.text.length - (change.end - change.start);
    const now = { start, end: start + change.text.length };
    const [was, is] = [textAt(old, change), change.text].map((text) =>
      text.toLowerCase().replace(/\s/g, ''),
    );
    return was === is ? [] : [{ ...change, now }];
  });
}

/** The change itself, if the translation has the old words just as the source has them, once for each such change. */
function copiedChange(
  change: Change,
  match: Example,
  changes: readonly Change[],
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
function copiedMarks(change: Change, { source, target }: Example): Replacement | undefined {
  const [old, text] = [textAt(source.text, change).trim(), change.text.trim()];
  const isOnce = [source, target].every((side) => side.text.split(old).length === 2);
  if (old === '' || !isOnce || /[\p{L}\p{N}]/u.test(old + text)) return undefined;
  const start = target.text.indexOf(old);
  return { start, end: start + old.length, text };
}

/** The old words of a change. New words are traced by the word that follows them, or else the last. */
function stretchOf(source: string, change: Span): Span {
  const words = tokenise(source).filter(({ text }) => lettersOf(text) !== '');
  const own = words.filter((word) => overlaps(word, change));
  const next = words.find(({ start }) => start >= change.end) ?? words.at(-1) ?? change;
  return own.length > 0 ? { start: own[0]!.start, end: own.at(-1)!.end } : next;
}

/** The words of the target that translate the old words, with all that hyphens join to them. */
async function staleWords(
  assistant: Assistant,
  { source, target }: Example,
  changes: readonly Change[],
): Promise<Span[]> {
  const stretches = wholeWords(
    source.text,
    changes.map((change) => stretchOf(source.text, change)),
  );
  const places = await align(assistant, source.text, target.text, stretches);
  return [...target.text.matchAll(/[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{M}\p{N}]+)*/gu)]
    .map(spanOf)
    .filter((word) => places.some((place) => overlaps(place, word)));
}

/** What the new words must become: the termbase's terms, or else the model's own wording. */
async function termsFor(
  assistant: Assistant,
  { source, terms }: Original,
  changes: readonly Change[],
): Promise<TermOccurrence[]> {
  const { from, to } = assistant.pair;
  const words = contentWords(source.text, from).filter((word) =>
    changes.some(({ now }) => overlaps(now, word)),
  );
  const known = terms.filter(
    (term) => term.role === 'enforced' && words.some((word) => overlaps(word, term)),
  );
  const others = wholeWords(
    source.text,
    words.filter((word) => !known.some((term) => overlaps(word, term))),
  );
  const wordings = await wordingsFor(assistant, source.text, [], others);
  const guessed = others.flatMap((span, at): TermOccurrence[] => {
    const text = wordings[at];
    const targets = text === undefined ? [] : [inflectTerm({ text, language: to })];
    const anonymous = { forbidden: [], termbase: '', conceptId: '' };
    return targets.length > 0
      ? [{ ...span, ...anonymous, role: 'enforced', term: textAt(source.text, span), targets }]
      : [];
  });
  return [...known, ...guessed].sort((a, b) => a.start - b.start);
}

/** The noun, if the span holds one with its attributes and nothing else. */
function nounIn(text: string, span: Span, language: string): PlacedWord | undefined {
  const words = contentWords(text, language).filter((word) => overlaps(word, span));
  const isWhole = words.length === textAt(text, span).trim().split(/\s+/).length;
  return isWhole && words.at(-1)?.kind === 'noun' ? words.at(-1) : undefined;
}

async function retranslated(
  assistant: Assistant,
  original: Original,
  match: Example,
  changes: readonly Change[],
): Promise<Rewrite> {
  const { from, to } = assistant.pair;
  const { target } = match;
  const [stale, terms] = await Promise.all([
    staleWords(assistant, match, changes),
    termsFor(assistant, original, changes),
  ]);
  const bitext = { source: original.source, target, terms };
  const [place, ...more] = wholeWords(target.text, stale);
  const [was, now] = [
    nounIn(match.source.text, changes[0]!, from),
    nounIn(original.source.text, changes[0]!.now, from),
  ];
  const isSingle = changes.length === 1 && terms.length === 1 && more.length === 0;
  const isNounForNoun =
    was &&
    now &&
    (was.text === was.lemma) === (now.text === now.lemma) &&
    terms[0]?.targets[0]!.partOfSpeech === 'noun';
  if (isSingle && isNounForNoun && place && nounIn(target.text, place, to)) {
    return fixTerm(assistant, bitext, 0, { place });
  }
  const isStale = (token?: Span): boolean => !!token && stale.some((span) => overlaps(span, token));
  const isArticle = ({ text }: Token): boolean =>
    languageOf(to).agreement?.isDeterminer(text) ?? false;
  const kept = tokenise(target.text).filter(
    (token, at, all) => !isStale(token) && !(isArticle(token) && isStale(all[at + 1])),
  );
  const filled = await fillAround(assistant, bitext, wholeWords(target.text, kept));
  // A model that loses its place in a gap translates the rest of the sentence into it.
  const written = countWords(filled.target.text) - countWords(target.text) + stale.length;
  const due = changes.reduce((sum, { text }) => sum + countWords(text), stale.length);
  return written > due + SPARE_WORDS
    ? { target, warnings: [{ kind: 'machine', message: UNREPAIRED }] }
    : filled;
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
  const isOfWords = (change: Change): boolean =>
    lettersOf(change.text) !== lettersOf(textAt(match.source.text, change));
  const open = changes.filter((change) => {
    const copy = isOfWords(change)
      ? copiedChange(change, match, changes)
      : copiedMarks(change, match);
    if (!copy || copies.some((other) => overlaps(other, copy))) return isOfWords(change);
    copies.push(copy);
    return false;
  });
  const target = splice(match.target, copies);
  const filled =
    open.length > 0
      ? await retranslated(assistant, original, { ...match, target }, open)
      : { target, warnings: [] };
  // Numbers, signs and currencies are put right as facts, in the target's notation.
  const { mends, warnings } = changes.every(isOfWords)
    ? { mends: [], warnings: [] }
    : await mendFacts(assistant, { ...original, target: filled.target }, undefined);
  const repaired = await repairTerms(assistant, {
    ...original,
    target: applied(filled.target, mends),
  });
  const all = [filled, { warnings }, ...mends, repaired].flatMap((each) => each.warnings);
  return { target: repaired.target, warnings: all };
}
