import { locateTerms } from '../terms/locate.ts';
import type { TermOccurrence } from '../terms/occurrence.ts';
import type { LanguagePair } from '../text/language.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { spanOf } from '../text/splice.ts';
import { annotate } from './annotation.ts';
import { capitalised, followCase, isShouted, readable } from './casing.ts';
import { makeConstraint } from './constraint.ts';
import { givenNeed, literalNeed, type Need, noteOf } from './demands.ts';
import { standInNeed, termNeed } from './demands.ts';
import { hasTackedOn } from './doubts.ts';
import { intrus, type Width } from './intrus.ts';
import { leftToRight } from './left-to-right.ts';
import { findLiterals, matchLiterals } from './literals.ts';
import type { Model } from './model.ts';
import { copied, render, type Rendering, rewrite } from './rendering.ts';
import { standInNames } from './stand-ins.ts';

/** What each way of decoding does with terms. One that annotates needs the adapter. */
export const METHODS = {
  intrus: { annotates: true, enforces: true },
  'left-to-right': { annotates: false, enforces: true },
  soft: { annotates: true, enforces: false },
  plain: { annotates: false, enforces: false },
} as const;

export type Method = keyof typeof METHODS;

export interface Decoder extends Width {
  readonly model: Model;
  readonly pair: LanguagePair;
  readonly method: Method;
}

/** What the model translates in one go. Offsets are into `text`. */
export interface Passage {
  readonly text: string;
  readonly terms: readonly TermOccurrence[];
  /** Forms that no part of the segment may use. */
  readonly forbidden: readonly string[];
  readonly standIns: readonly Span[];
  readonly keep: readonly string[];
  readonly prefix: string;
  /** Whether tags will need to know where each word came from. */
  readonly wantsLinks: boolean;
}

/** The translation of a passage that leaves the model nothing to decide. */
function obvious({ text, standIns }: Passage, terms: readonly TermOccurrence[]): Rendering | null {
  const [term] = terms;
  if (!term) {
    const isProtected = (word: Span): boolean => standIns.some((span) => overlaps(span, word));
    return [...text.matchAll(/\p{L}+/gu)].map(spanOf).every(isProtected) ? copied(text) : null;
  }
  const isAlone = terms.length === 1 && text.toLowerCase() === term.term.toLowerCase();
  if (!isAlone || /s$/.test(text)) return null;
  const lemma = term.targets[0]!.text;
  const raised = isShouted(text) && text !== term.term ? lemma.toUpperCase() : capitalised(lemma);
  const target = text === term.term ? lemma : raised;
  const anchor = { source: term, target: { start: 0, end: target.length } };
  return { text: target, links: [], anchors: [anchor] };
}

/** The white space at the end of a prefix is no piece's, and is put back here. */
function endPrefix(rendering: Rendering, prefix: string): Rendering {
  if (rendering.text.startsWith(prefix)) return rendering;
  const start = prefix.trimEnd().length;
  const end = start + Number(rendering.text[start] === ' ');
  return rewrite(rendering, [{ start, end, text: prefix.slice(start) }]);
}

/** One search. Gives its translations, best first; a strict one always has some. */
async function attempt(
  decoder: Decoder,
  passage: Passage,
  needs: readonly Need[],
  hints: readonly Need[],
  strict: boolean,
): Promise<Rendering[]> {
  const { model, method } = decoder;
  const { vocabulary } = model;
  const { text } = passage;
  const isIntrus = method === 'intrus';
  const notes = [
    ...needs.flatMap((need) => noteOf(need, isIntrus)),
    ...hints.flatMap((need) => noteOf(need, true)),
  ];
  const kept = needs.filter(({ demand }) => isIntrus && demand.kind === 'kept');
  const { spans, ...source } = annotate(
    model,
    readable(text),
    notes,
    kept.map(({ demand }) => demand.lemma),
  );
  const constraints = needs.map(({ demand }) =>
    makeConstraint(strict ? { ...demand, metBy: undefined } : demand, vocabulary),
  );
  const banned = [
    ...(METHODS[method].enforces ? passage.forbidden : []),
    ...(passage.standIns.length > 0 ? standInNames(text) : []),
  ].map((word) => vocabulary.encode(word).map(vocabulary.textOf).join(''));
  const given = constraints
    .filter(({ kind }) => kind !== 'term')
    .flatMap(({ floating }) => floating);
  const limit = 1.6 * spans.filter(Boolean).length + given.length + 12;
  const task = { vocabulary, constraints, banned, limit, strict };
  const wanted = constraints.flatMap(({ pieces }) => pieces);
  const search = isIntrus ? intrus : leftToRight;
  const drafts = await model.run({ ...source, wanted }, () => search(task, decoder));

  return drafts.map((draft) => {
    const rendering = endPrefix(render(draft, needs, passage.wantsLinks ? spans : null), passage.prefix);
    const own = draft.placed.flatMap(({ constraint }, at) =>
      needs[constraint]!.own === undefined ? [] : [rendering.anchors[at]!.target],
    );
    return followCase(text, rendering, own);
  });
}

/** Searches more widely, and then strictly, until a translation holds what it must. */
async function searchUntilSound(
  decoder: Decoder,
  passage: Passage,
  needs: readonly Need[],
  hints: readonly Need[],
): Promise<Rendering> {
  const terms = METHODS[decoder.method].enforces ? passage.terms : [];
  const faultsOf = (rendering: Rendering): number => {
    const { found, forbidden } = locateTerms(terms, rendering.text, decoder.pair);
    const isMissing = terms.some(({ role }, at) => role === 'enforced' && !found[at]);
    const isTackedOn = decoder.method === 'intrus' && hasTackedOn(passage.text, rendering);
    return 4 * Number(isMissing) + 2 * Number(forbidden.length > 0) + Number(isTackedOn);
  };
  const wide = { ...decoder, beam: Math.max(8, decoder.beam), margin: 3 * decoder.margin };
  const stages = [
    { decoder, strict: false, acceptable: 0 },
    { decoder: wide, strict: false, acceptable: 1 },
    { decoder: wide, strict: true, acceptable: Infinity },
  ];
  let best: { rendering: Rendering; faults: number } | undefined;
  for (const stage of stages) {
    for (const rendering of await attempt(stage.decoder, passage, needs, hints, stage.strict)) {
      const faults = faultsOf(rendering);
      if (!best || faults < best.faults) best = { rendering, faults };
      if (faults === 0) break;
    }
    if (best && best.faults <= stage.acceptable) break;
  }
  return best!.rendering;
}

export async function translatePassage(decoder: Decoder, passage: Passage): Promise<Rendering> {
  const { annotates, enforces } = METHODS[decoder.method];
  const { text, standIns, prefix } = passage;
  const keep = enforces ? passage.keep : [];
  const given = [prefix, ...keep].join('\n');
  const enforced = passage.terms.filter(
    ({ role }) => role === 'enforced' && (annotates || enforces),
  );
  const known = given.trim() === '' && obvious(passage, enforced);
  if (known) return known;

  // What the translator's own words already hold is not asked for again.
  const { found } = locateTerms(given.trim() ? enforced : [], given, decoder.pair);
  const terms = enforced.filter((_, at) => !found[at]).map((term) => termNeed(term, decoder.pair));
  const names = standInNames(text);
  const needs = [
    ...(prefix.trim() ? [givenNeed('prefix', prefix)] : []),
    ...keep.map((span) => givenNeed('kept', span)),
    ...standIns
      .map((span, at) => standInNeed(text, span, names[at % names.length]!))
      .filter(({ own }) => !given.includes(own!)),
    ...(enforces ? terms : []),
  ];

  let literals = enforces ? findLiterals(text, [...enforced, ...standIns]) : [];
  for (let round = 0; ; round++) {
    const rendering = await searchUntilSound(decoder, passage, needs, enforces ? [] : terms);
    const { restored, missing } = matchLiterals(
      literals.map(({ start, end }) => text.slice(start, end)),
      rendering.text,
      rendering.anchors.filter(({ source }) => source).map(({ target }) => target),
    );
    const isGiven = (span: Span): boolean =>
      rendering.anchors.some((a) => overlaps(a.target, span));
    if (missing.length === 0)
      return rewrite(
        rendering,
        restored.filter((span) => !isGiven(span)),
      );
    const pinned = literals.filter((_, at) => round > 0 || missing.includes(at));
    needs.push(...pinned.map((span) => literalNeed(text, span)));
    literals = literals.filter((span) => !pinned.includes(span));
  }
}
