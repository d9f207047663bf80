/** Ranks whole translations by probability, in a beam search over the trie of their pieces. */
import { annotate, annotationOf } from './annotation.ts';
import { EMPTY_CANVAS } from './canvas.ts';
import { termConstraint } from './constraints/constraint.ts';
import { encodeConstraint } from './constraints/encoding.ts';
import type { DecodingOptions } from './options.ts';
import type { AlignedText } from './output/aligned-text.ts';
import { withoutAllCaps } from './output/casing.ts';
import { detokenise } from './output/detokenise.ts';
import { beamSearch, plainStrategy } from './search/beam.ts';
import { emptyHypothesis } from './search/hypothesis.ts';
import { byScore } from './search/scores.ts';
import type { Sentence } from './splitting.ts';

/** The beam is wide, because the texts differ by an article whose noun comes only later. */
const RANKING = { beam: 12, margin: 25, prunes: false, maxWords: undefined, trace: false };

/** Returns the likeliest of the texts, the best first. */
export async function rankTexts(
  options: DecodingOptions,
  { text, terms }: Sentence,
  texts: readonly string[],
): Promise<AlignedText[]> {
  const { model, method, pair, urgent } = options;
  const annotations = terms
    .filter(({ role }) => role === 'enforced' && method.annotates)
    .flatMap((term) => annotationOf(termConstraint(term, text, pair), true));
  const { spans, ...input } = annotate(model, withoutAllCaps(text), annotations, []);
  // The texts are the forms of one prefix, after which only the end piece may come.
  const trie = encodeConstraint(
    { kind: 'prefix', lemma: '', forms: texts, source: null },
    model.vocabulary,
  );
  // The search ranks by score per piece, so it finds two more than are wanted by total score.
  const alternatives = options.alternatives + 2;
  const search = { ...options, ...RANKING, alternatives, constraints: [trie], maxLength: 0 };
  const hypotheses = await model.run(
    { ...input, extraPieces: trie.pieces, urgent, beam: search.beam },
    () => beamSearch(search, [emptyHypothesis([trie], EMPTY_CANVAS)], plainStrategy(search)),
  );
  return hypotheses.sort(byScore).map((hypothesis) => detokenise(search, hypothesis, spans));
}
