/** Translates one sentence: chooses its constraints, and adds those that its facts turn out to need. */
import { capitaliseOpening } from '../languages/letters.ts';
import { locateTerms } from '../terms/locate.ts';
import type { TermOccurrence } from '../terms/occurrence.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { spanOf, textAt } from '../text/splice.ts';
import { inAddress } from './address.ts';
import {
  type Constraint,
  literalConstraint,
  placeholderConstraint,
} from './constraints/constraint.ts';
import { termConstraint, userTextConstraint } from './constraints/constraint.ts';
import { foreignNumbers, rewrittenFacts, withFactConstraints } from './constraints/facts.ts';
import { findLiterals, matchLiterals } from './constraints/literals.ts';
import { placeholderNames } from './constraints/placeholders.ts';
import { readNeighbours } from './guidance/neighbours.ts';
import { hasHalfVerb } from './guidance/withheld.ts';
import { wordingsFor } from './guidance/wordings.ts';
import { type DecodingOptions, usesCanvas } from './options.ts';
import {
  type AlignedText,
  copied,
  isFreeText,
  rewrite,
  type SentenceTranslation,
} from './output/aligned-text.ts';
import { isAllCaps } from './output/casing.ts';
import { hasAppendedTerm, hasLoneBracket } from './output/warnings.ts';
import { findWrongFacts } from './output/wrong-facts.ts';
import { searchWithRetries } from './retries.ts';
import type { Sentence } from './splitting.ts';
import type { Neighbour } from './translator.ts';

/** Translates a sentence that needs no model: one with no words but placeholders, or one term alone. */
function translateTrivially(
  { text, placeholders }: Sentence,
  terms: readonly TermOccurrence[],
): AlignedText | null {
  const [term] = terms;
  if (!term) {
    const isProtected = (word: Span): boolean => placeholders.some((span) => overlaps(span, word));
    return [...text.matchAll(/\p{L}+/gu)].map(spanOf).every(isProtected) ? copied(text) : null;
  }
  const isAlone = terms.length === 1 && text.toLowerCase() === term.term.toLowerCase();
  const mayBePlural = text.endsWith('s');
  if (!isAlone || mayBePlural) return null;
  const lemma = term.targets[0]!.text;
  const target =
    text === term.term ? lemma : isAllCaps(text) ? lemma.toUpperCase() : capitaliseOpening(lemma);
  const anchor = { source: term, target: { start: 0, end: target.length } };
  return { text: target, links: [], anchors: [anchor] };
}

/** Restores the source's notation of numbers, and lists the indexes of the missing literals. */
function restoreLiterals(
  translation: SentenceTranslation,
  literals: readonly string[],
  prefix: string,
) {
  const placed = translation.anchors.filter(({ source }) => source).map(({ target }) => target);
  const { restored, missing } = matchLiterals(literals, translation.text, placed);
  const allowed = restored.filter((span) => isFreeText(translation, prefix, span));
  return { translation: rewrite(translation, allowed), missing };
}

const isAmong = (span: Span, spans: readonly Span[]): boolean =>
  spans.some((other) => overlaps(span, other));

/** Enforcing one fact may upset another, so this many searches may follow the first. */
const FACT_ROUNDS = 3;

/**
 * Searches, makes constraints of the facts that went wrong and the literals that went missing, and
 * searches again. If other literals go missing then, all of them become constraints. Returns the
 * translations that have every literal and the fewest wrong facts.
 */
async function searchUntilFactsHold(
  options: DecodingOptions,
  sentence: Sentence,
  asked: readonly Constraint[],
  userText: string,
): Promise<SentenceTranslation[]> {
  const { method, pair, prefix, maxWords } = options;
  const { text, terms, placeholders } = sentence;
  const enforcedTerms = terms.filter(({ role }) => role === 'enforced');
  const rewritten = rewrittenFacts(text, userText, pair);
  let literals = method.enforces ? findLiterals(text, [...enforcedTerms, ...placeholders]) : [];
  let constraints = asked;
  let { bannedWords } = options;
  let best: SentenceTranslation[] = [];
  let fewest = Infinity;
  for (let round = 0; ; round++) {
    const texts = literals.map((span) => textAt(text, span));
    const translations = await searchWithRetries(
      { ...options, bannedWords },
      sentence,
      constraints,
    );
    const restored = translations.map((each) => restoreLiterals(each, texts, prefix));
    // A completion need not have reached its facts.
    if (maxWords) return restored.map(({ translation }) => translation);
    const results = restored.map(({ translation, missing }) => ({
      translation: {
        ...translation,
        wrongFacts: findWrongFacts(text, enforcedTerms, translation, options),
      },
      missing: missing.map((at) => literals[at]!).filter((span) => !isAmong(span, rewritten)),
    }));
    const whole = results.flatMap((each) => (each.missing.length === 0 ? each.translation : []));
    // A fact that is tacked on after the sentence's end is still wrong.
    const faults = whole.map(
      (each) => each.wrongFacts.length + Number(hasAppendedTerm(text, each)),
    );
    const least = Math.min(...faults);
    if (least < fewest) [best, fewest] = [whole.filter((_, at) => faults[at] === least), least];

    const { translation, missing } = results[0]!;
    const wrong = usesCanvas(method) && round < FACT_ROUNDS ? translation.wrongFacts : [];
    const withFacts = withFactConstraints(constraints, wrong, text, pair);
    const foreign = foreignNumbers(wrong).filter((number) => !bannedWords.includes(number));
    if (fewest === 0 || (!withFacts && foreign.length + missing.length === 0)) return best;
    constraints = withFacts ?? constraints;
    bannedWords = [...bannedWords, ...foreign];
    const spans = constraints.flatMap(({ kind, source }) => (kind === 'fact' ? source! : []));
    literals = literals.filter((span) => !isAmong(span, spans));
    const enforced = literals.filter(
      (span) =>
        missing.includes(span) || (round > 0 && missing.length > 0 && !isAmong(span, rewritten)),
    );
    constraints = [...constraints, ...enforced.map((span) => literalConstraint(text, span))];
    literals = literals.filter((span) => !enforced.includes(span));
  }
}

/** Returns at least one translation, the best first. */
export async function translateSentence(
  options: DecodingOptions,
  sentence: Sentence,
  neighbours: readonly Neighbour[] = [],
): Promise<SentenceTranslation[]> {
  const { method, pair, prefix, keep, suffix } = options;
  const { text, placeholders } = sentence;
  const kept = method.enforces ? keep.map((span) => userTextConstraint('kept', span)) : [];
  if (method.enforces && suffix !== '') kept.push(userTextConstraint('suffix', suffix));
  const userText = [prefix, ...kept.map(({ verbatim }) => verbatim)].join('\n');
  const terms = sentence.terms.filter(
    ({ role }) => role === 'enforced' && (method.annotates || method.enforces),
  );
  const trivial = userText === '' && translateTrivially(sentence, terms);
  if (trivial) return [trivial];

  // What the user's own text already holds is not asked for again.
  const { found } = locateTerms(userText === '' ? [] : terms, userText, pair);
  const names = placeholderNames(text);
  const constraints = [
    ...kept,
    ...placeholders
      .map((span, at) => placeholderConstraint(text, span, names[at % names.length]!))
      .filter(({ verbatim }) => !userText.includes(verbatim!)),
    ...terms.filter((_, at) => !found[at]).map((term) => termConstraint(term, text, pair)),
  ];

  const readings = await readNeighbours(options, text, neighbours);
  async function search(asked: readonly Constraint[]): Promise<SentenceTranslation[]> {
    const guided = await searchUntilFactsHold({ ...options, readings }, sentence, asked, userText);
    // A memory must never cost a fact, half a verb or a bracket, so a sentence with such a fault is tried without it.
    const wrongIn = ([best]: SentenceTranslation[]): number =>
      2 * (best?.wrongFacts?.length ?? 0) +
      Number(
        !!best &&
          !options.maxWords &&
          (hasHalfVerb(best.text, readings, pair.to) || hasLoneBracket(text, best)),
      );
    const faults = readings.length > 0 ? wrongIn(guided) : 0;
    if (faults === 0) return guided;
    const unguided = await searchUntilFactsHold(options, sentence, asked, userText);
    return wrongIn(unguided) < faults ? unguided : guided;
  }
  // The translator's own words outrank a memory's, and may already translate the same phrase.
  const wordings =
    usesCanvas(method) && userText === '' ? wordingsFor(sentence, readings, pair) : [];
  constraints.push(...wordings.map((term) => termConstraint(term, text, pair)));
  const translations = await search(constraints);
  if (!usesCanvas(method)) return translations;
  return inAddress(options, sentence, translations, (word) =>
    search([userTextConstraint('kept', word), ...constraints]),
  );
}
