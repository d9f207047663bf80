/** One pass of the model over one sentence: from constraints, through a search, to text. */
import { languageOf } from '../languages/registry.ts';
import { placedWords } from '../terms/extraction/words.ts';
import type { Span } from '../text/segment.ts';
import {
  annotate,
  annotationOf,
  type PieceSpans,
  piecesIn,
  repeatedNegations,
} from './annotation.ts';
import {
  type Constraint,
  isUserText,
  missingParticles,
  userTextConstraint,
} from './constraints/constraint.ts';
import { encodeConstraint, type EncodedConstraint } from './constraints/encoding.ts';
import { NAME_INITIAL, placeholderNames } from './constraints/placeholders.ts';
import { guideFor } from './guidance/guide.ts';
import { type DecodingOptions, type SearchOptions, usesCanvas } from './options.ts';
import { repairAgreement } from './output/agreement-repair.ts';
import { type AlignedText, rewrite, type SentenceTranslation } from './output/aligned-text.ts';
import { restoreCase, withoutAllCaps } from './output/casing.ts';
import { findOmittedWords, lowestTermLogP } from './output/coverage.ts';
import { detokenise } from './output/detokenise.ts';
import { unifyQuotationMarks } from './output/quotation-marks.ts';
import { spaceHighMarks } from './output/spacing.ts';
import { countSentenceEnds, hasLoop } from './output/warnings.ts';
import { splitPartialWord } from './search/completion.ts';
import type { Sentence } from './splitting.ts';

/** Encodes a constraint with only the freedoms and the tests that this search can use. */
function encodeForSearch(
  options: DecodingOptions,
  constraint: Constraint,
  spans: PieceSpans,
): EncodedConstraint {
  const { model, method, strict, prefix, keep } = options;
  const particles = strict ? [] : missingParticles(constraint, [prefix, ...keep].join(' '));
  const positions = (span?: Span | null): number[] | undefined =>
    span && !model.lacksAdapter ? piecesIn(span, spans) : undefined;
  const usable = {
    ...constraint,
    forms: [...constraint.forms, ...particles],
    isMetBy: strict ? undefined : constraint.isMetBy,
    agrees: usesCanvas(method) ? constraint.agrees : undefined,
  };
  return {
    ...encodeConstraint(usable, model.vocabulary),
    sourcePieces: positions(constraint.source),
    headNounPieces: positions(constraint.headNoun),
  };
}

/** Puts back the white space at the end of a prefix, which belongs to no piece. */
function withPrefixSpace(translation: AlignedText, prefix: string): AlignedText {
  if (translation.text.startsWith(prefix)) return translation;
  const start = prefix.trimEnd().length;
  const end = start + Number(translation.text[start] === ' ');
  return rewrite(translation, [{ start, end, text: prefix.slice(start) }]);
}

/**
 * Searches once, and returns the translations, the best first. Each is made only when it is asked
 * for. The prefix is added to the constraints here. A method that does not enforce terms only shows
 * them.
 */
export async function searchPass(
  options: DecodingOptions,
  sentence: Sentence,
  asked: readonly Constraint[],
): Promise<Iterable<SentenceTranslation>> {
  const { model, method, pair, prefix, strict, urgent, beam } = options;
  const { text, placeholders } = sentence;
  const { vocabulary } = model;
  const hasCanvas = usesCanvas(method);
  const annotations = asked.flatMap((each) =>
    annotationOf(each, each.kind === 'term' ? method.annotates : hasCanvas),
  );
  if (method.enforces) annotations.push(...repeatedNegations(text, pair.from));
  const kept = hasCanvas ? asked.filter(isUserText).map(({ lemma }) => lemma) : [];
  const { spans, ...input } = annotate(model, withoutAllCaps(text), annotations, kept);

  const [forcedPrefix, partialWord] =
    strict || method.needsWholePrefix ? [prefix, ''] : splitPartialWord(prefix, vocabulary);
  const constraints = [
    ...(forcedPrefix === '' ? [] : [userTextConstraint('prefix', forcedPrefix)]),
    ...asked.filter(({ kind }) => method.enforces || kind !== 'term'),
  ].map((each) => encodeForSearch(options, each, spans));
  const userTextLength =
    constraints.filter(isUserText).flatMap(({ lemmaPieces }) => lemmaPieces).length +
    partialWord.length;
  const names = placeholders.length > 0 ? placeholderNames(text) : [];
  const reservesLetter =
    !strict && names.length > 0 && !(text + partialWord).includes(NAME_INITIAL);
  const { readings = [] } = options;
  const guide = readings.length > 0 ? guideFor(options, sentence, spans, readings) : undefined;
  const search: SearchOptions = {
    ...options,
    guide,
    constraints,
    partialWord,
    maxLength: 1.6 * spans.filter(Boolean).length + userTextLength + 12,
    bannedSpellings: [...options.bannedWords, ...names].map((word) =>
      vocabulary.encode(word).map(vocabulary.textOf).join(''),
    ),
    reservedLetter: reservesLetter ? NAME_INITIAL : undefined,
    allowsLoops: hasLoop(text),
    sentenceEnds: userTextLength > 0 ? undefined : countSentenceEnds(text),
    piecesToCover:
      options.omittedBefore &&
      placedWords(text, pair.from)
        .filter((word) => options.omittedBefore!.includes(word.text))
        .map((word) => piecesIn(word, spans)),
  };
  const extraPieces = [
    ...constraints.flatMap(({ pieces }) => pieces),
    ...(guide?.entries.flatMap(({ piece, isBarred }) => (isBarred ? [] : piece)) ?? []),
  ];
  const hypotheses = await model.run({ ...input, extraPieces, urgent, beam }, () =>
    method.search(search),
  );

  // While the model copies the user's text it looks away from the source, so coverage says nothing.
  const checksCoverage =
    languageOf(pair.from).reportsOmissions &&
    !model.lacksAdapter &&
    userTextLength === 0 &&
    options.maxWords === undefined;
  const constrained = asked.flatMap(({ source }) => source ?? []);
  return hypotheses.values().map((hypothesis) => {
    const written = withPrefixSpace(detokenise(search, hypothesis, spans), forcedPrefix);
    const disagrees = hypothesis.placements.some((placement) => placement.disagrees);
    const translation = {
      ...(hasCanvas && !strict
        ? repairAgreement(search, hypothesis, written)
        : { ...written, disagrees }),
      termLogP: hasCanvas ? lowestTermLogP(constraints, hypothesis) : 0,
      omitted: checksCoverage
        ? findOmittedWords(text, pair.from, spans, constrained, hypothesis)
        : [],
    };
    const verbatim = hypothesis.placements.flatMap(({ constraint }, at) =>
      constraints[constraint]!.verbatim === undefined ? [] : translation.anchors[at]!.target,
    );
    const cased = restoreCase(text, translation, [{ start: 0, end: prefix.length }, ...verbatim]);
    return spaceHighMarks(options, unifyQuotationMarks(options, text, cased));
  });
}
