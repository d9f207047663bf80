/** Translates a segment: its tags are taken out, its sentences translated, and its tags put back. */
import type { TermOccurrence } from '../terms/occurrence.ts';
import { plainSegment, type Segment, type Span } from '../text/segment.ts';
import { gapAfter } from '../text/spacing.ts';
import { forbiddenForms } from './constraints/constraint.ts';
import { findProtectedSpans } from './constraints/placeholders.ts';
import type { Decoder } from './decoder.ts';
import { forceDecode } from './forced-decoding.ts';
import type { DecodingOptions } from './options.ts';
import {
  type AlignedText,
  concatenate,
  copied,
  type SentenceTranslation,
} from './output/aligned-text.ts';
import { insertionsOf } from './output/trace.ts';
import { findWarnings, inSegment } from './output/warnings.ts';
import { factWarning } from './output/wrong-facts.ts';
import { rankTexts } from './ranking.ts';
import { forRegion } from './region.ts';
import { scoreTexts } from './scoring.ts';
import { translateSentence } from './sentence.ts';
import { findSentences, sentencesAt } from './splitting.ts';
import { markersIn, markersToTags, tagsToMarkers, withoutMarkers } from './tags/markers.ts';
import { projectTags } from './tags/projection.ts';
import type { Translation, TranslationRequest } from './translator.ts';

export const LIMITS = { characters: 20_000, tags: 1000, userTextCharacters: 1500, candidates: 256 };

function checkLimit(size: number, limit: number, what: string): void {
  if (size > limit) throw new RangeError(`${size} ${what} are over the limit of ${limit}`);
}

const hasText = (text = ''): boolean => text.trim() !== '';
const isEnforced = ({ role }: TermOccurrence): boolean => role === 'enforced';

/** Joins the translations of the sentences at `spans`, and copies the text that lies between them. */
function joinSentences(
  text: string,
  spans: readonly Span[],
  translations: readonly AlignedText[],
): AlignedText {
  const before = (at: number): { part: AlignedText; sourceStart: number } => {
    const sourceStart = spans[at - 1]?.end ?? 0;
    const gap = text.slice(sourceStart, spans[at]?.start);
    const spaced = spans[at]
      ? gapAfter(text.slice(0, sourceStart), translations[at - 1]?.text ?? '', gap)
      : gap;
    return {
      part: spaced === gap ? copied(gap) : { text: spaced, links: [], anchors: [] },
      sourceStart,
    };
  };
  return concatenate([
    ...spans.flatMap(({ start }, at) => [
      before(at),
      { part: translations[at]!, sourceStart: start },
    ]),
    before(spans.length),
  ]);
}

/**
 * Takes the best translation of every sentence. Then, one sentence at a time, it takes the second
 * best, and so on.
 */
function combinations(nBest: readonly (readonly AlignedText[])[]): AlignedText[][] {
  const best = nBest.map(([first]) => first!);
  const others = nBest.flatMap((own, at) =>
    own.slice(1).map((other, rank) => ({ rank, combination: best.with(at, other) })),
  );
  return [best, ...others.sort((a, b) => a.rank - b.rank).map(({ combination }) => combination)];
}

/** Translates one request. Throws a RangeError if it is over one of the `LIMITS`. */
export async function translateSegment(
  general: Decoder,
  request: TranslationRequest,
): Promise<Translation> {
  const { source, words: maxWords, alternatives = 0, trace, urgent, guidance } = request;
  const decoder = forRegion(general, guidance?.to);
  const keep = request.keep?.filter(hasText) ?? [];
  const [prefix = '', suffix = ''] = [request.prefix, request.suffix].map((each) =>
    hasText(each) ? each : '',
  );
  const candidates = request.candidates?.filter(hasText) ?? [];
  const targetLength = Math.max(
    [prefix, ...keep, suffix].join('').length,
    ...candidates.map(({ length }) => length),
    ...(request.scored ?? []).map(({ text }) => text.length),
  );
  // The user's text could belong to any sentence, so a segment that has some goes to the model whole.
  const staysWhole = targetLength > 0 || maxWords !== undefined;
  checkLimit(source.text.length, LIMITS.characters, 'characters in one segment');
  checkLimit(source.tags.length, LIMITS.tags, 'tags in one segment');
  checkLimit(request.scored?.length ?? candidates.length, LIMITS.candidates, 'candidates');
  if (staysWhole) {
    const longest = Math.max(source.text.length, targetLength);
    checkLimit(longest, LIMITS.userTextCharacters, 'characters in a segment with kept text');
  }
  if (request.forced !== undefined) return forceDecode(decoder, request, request.forced);
  if (request.scored) {
    const scores = await scoreTexts(decoder, request, request.scored);
    return { target: plainSegment(''), warnings: [], scores };
  }

  // A marker must be written somewhere, and a completion or a candidate has no room for one.
  const marked =
    maxWords === undefined && candidates.length === 0
      ? tagsToMarkers(source, request.terms.filter(isEnforced))
      : withoutMarkers(maxWords ? plainSegment(source.text) : source);
  const { text, tags } = marked.segment;
  const terms = request.terms.map(marked.mapSpan);
  const enforced = terms.filter(isEnforced);
  const placeholders = findProtectedSpans(text, enforced, decoder.model.vocabulary, staysWhole);
  const spans = staysWhole ? [] : findSentences(text, decoder.pair.from, enforced, placeholders);
  if (spans.length === 0 && (staysWhole || enforced.length > 0))
    spans.push({ start: 0, end: text.length });
  const sentences = sentencesAt(spans, { text, terms, placeholders });

  const options: DecodingOptions = {
    ...decoder,
    ...{ prefix, keep, suffix, maxWords, alternatives, trace, urgent },
    bannedWords: decoder.method.enforces ? forbiddenForms(terms) : [],
    aligns: tags.length > 0,
    address: guidance?.address,
  };
  const nBest = await Promise.all(
    sentences.map((sentence) =>
      candidates.length > 0
        ? rankTexts(options, sentence, candidates)
        : translateSentence(options, sentence, guidance?.units),
    ),
  );

  const distinct = new Map<string, AlignedText>();
  for (const combination of combinations(nBest)) {
    if (distinct.size > alternatives) break;
    const joined = joinSentences(text, spans, combination);
    if (!distinct.has(joined.text)) distinct.set(joined.text, joined);
  }
  const [best, ...others] = [...distinct.values()] as [AlignedText, ...AlignedText[]];
  const withTags = (target: AlignedText): Segment =>
    markersToTags(projectTags(marked.segment, target), markersIn(target, marked));
  const warnings = maxWords
    ? []
    : sentences.flatMap(({ text }, at) => {
        const translation: SentenceTranslation = nBest[at]![0]!;
        return [
          ...(translation.wrongFacts ?? []).map(factWarning),
          ...findWarnings(text, translation, decoder.pair),
        ].map((warning) => inSegment(warning, spans[at]!.start, [...marked.markers.keys()]));
      });
  return {
    target: withTags(best),
    warnings,
    ...(alternatives > 0 && { alternatives: others.map(withTags) }),
    ...(trace && { insertions: insertionsOf(best, enforced, [...markersIn(best, marked).keys()]) }),
  };
}
