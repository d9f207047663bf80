/*
 * A repair must change nothing but the term and what agrees with it, which no free search can
 * promise. So grammar proposes: each way to read the old phrase gives one edit of the text. Where
 * several remain ("die Pumpe" may be subject or object), the model reads them against the source and
 * chooses. It also tells which word stands for the term, where the termbase does not know that word.
 */
import type { Warning } from '../../decoding/translator.ts';
import type { Edit } from '../../languages/edits.ts';
import { inflect } from '../../languages/inflect.ts';
import type { TermPlace } from '../../languages/language.ts';
import { formsIn } from '../../languages/paradigm.ts';
import { languageOf } from '../../languages/registry.ts';
import { locateTerms } from '../../terms/locate.ts';
import type { InflectedTerm, TermOccurrence } from '../../terms/occurrence.ts';
import type { LanguagePair } from '../../text/language.ts';
import { shifted, overlaps, type Segment, type Span } from '../../text/segment.ts';
import { spanOf, splice, textAt } from '../../text/splice.ts';
import { likeliest, type Assistant, type Bitext, type Rewrite } from './bitext.ts';
import { guessPlaces, currentWording, type CurrentWording } from './term-places.ts';

/** Whether the source word is in the plural. It is undefined where the form does not show that. */
export function isPluralIn(
  source: Segment,
  occurrence: TermOccurrence,
  { from }: LanguagePair,
): boolean | undefined {
  const written = textAt(source.text, occurrence).toLowerCase();
  const paradigm = inflect(occurrence.term, from, { partOfSpeech: 'noun' });
  const [singular, plural] = (['Singular', 'Plural'] as const).map((number) =>
    formsIn(paradigm, number).some((form) => form.toLowerCase() === written),
  );
  return singular === plural ? undefined : plural;
}

/** Applies an edit. Of two replacements that overlap, the first wins. */
function applied(target: Segment, edit: Edit): Segment {
  const apart = edit.filter(
    (each, at) => !edit.slice(0, at).some((other) => overlaps(each, other)),
  );
  return splice(target, apart);
}

/** The translation with the term in one of these places, in each way that grammar allows. */
function candidatesFor(
  { source, target, terms }: Bitext,
  index: number,
  term: InflectedTerm,
  wordings: readonly CurrentWording[],
  pair: LanguagePair,
): Segment[] {
  const isPlural = isPluralIn(source, terms[index]!, pair);
  const candidates = wordings
    .flatMap((wording) =>
      languageOf(pair.to).substitute({ ...wording, text: target.text, term, isPlural }),
    )
    .map((edit) => applied(target, edit));
  return [...new Map(candidates.map((each) => [each.text, each])).values()];
}

/** A selection without the spaces and marks at its ends, or nothing if it holds no letter. */
function wordsAt(text: string, place: TermPlace): TermPlace | undefined {
  const words = /[\p{L}\p{N}].*(?<=[\p{L}\p{M}\p{N}])/su.exec(textAt(text, place));
  return words ? { ...place, ...shifted(spanOf(words), place.start) } : undefined;
}

/** No word of the translation is known to stand for the term. */
class NoPlaceError extends Error {}

interface TermChoice {
  /** Which of the occurrence's targets to use. The preferred one unless given. */
  readonly term?: number | undefined;
  /** The words to replace. Unless given, they are found. */
  readonly place?: Span | undefined;
}

/** Puts a term into the translation, and repairs what must agree with it. The rest stays. */
export async function fixTerm(
  assistant: Assistant,
  bitext: Bitext,
  index: number,
  choice: TermChoice = {},
): Promise<Rewrite> {
  const { pair } = assistant;
  const occurrence = bitext.terms[index];
  const term = occurrence?.targets[choice.term ?? 0];
  if (!occurrence || !term) throw new Error('The termbase has no translation for this term.');
  const terms = bitext.terms.with(index, { ...occurrence, role: 'enforced', targets: [term] });
  const warnings: Warning[] = [];
  const warn = (message: string): number => warnings.push({ kind: 'term-fit', message });
  if (!languageOf(pair.to).repairsAgreement)
    warn(`Check the words that agree with “${term.text}”.`);

  const selected = choice.place && wordsAt(bitext.target.text, choice.place);
  const plain = selected ? { place: selected } : currentWording(bitext, index, pair);
  const guesses = plain || !assistant.translate ? [] : await guessPlaces(assistant, bitext, index);
  const wordings = plain ? [plain] : guesses.map((place) => ({ place }));
  if (wordings.length === 0)
    throw new NoPlaceError(`Select the words that “${term.text}” is to replace.`);
  if (!plain) warn(`Check that “${term.text}” took the place of the right word.`);

  const candidates = candidatesFor(bitext, index, term, wordings, pair);
  const holding = candidates.filter(
    ({ text }) => locateTerms([terms[index]!], text, pair).found[0],
  );
  const rewrites = (holding.length > 0 ? holding : candidates).map((target) => ({
    target,
    warnings,
  }));
  if (rewrites.length > 1 && !assistant.translate) warn(`Check the case of “${term.text}”.`);
  return likeliest(assistant, { ...bitext, terms }, rewrites);
}

export interface TermRepair extends Rewrite {
  /** The source terms whose translation was changed. */
  readonly repaired: readonly string[];
}

export interface RepairScope {
  /** The occurrences to repair. All unless given. */
  readonly only?: ((occurrence: TermOccurrence) => boolean) | undefined;
  /** Leaves a missing term alone unless it is plain which word stands in its place. */
  readonly plainOnly?: boolean | undefined;
}

/** The indexes of the occurrences whose term is forbidden or missing, once for each fault. */
export function faultyTerms(
  { target, terms }: Bitext,
  pair: LanguagePair,
  only: RepairScope['only'] = () => true,
): number[] {
  const { found, forbidden } = locateTerms(terms, target.text, pair);
  const missing = [...terms.keys()].filter((at) => terms[at]!.role === 'enforced' && !found[at]);
  return [...forbidden.map(({ occurrence }) => occurrence), ...missing].filter(
    (at) => terms[at]!.targets.length > 0 && only(terms[at]!),
  );
}

function unlessNoPlace(error: unknown): undefined {
  if (!(error instanceof NoPlaceError)) throw error;
}

/** Repairs each forbidden and missing term in turn. A repair that removes no fault is not made. */
export async function repairTerms(
  assistant: Assistant,
  bitext: Bitext,
  { only, plainOnly }: RepairScope = {},
): Promise<TermRepair> {
  const { pair } = assistant;
  const warnings = new Map<string, Warning>();
  const repaired = new Set<string>();
  const hopeless = new Set<number>();
  let current = bitext;
  for (;;) {
    const index = faultyTerms(current, pair, only).find((at) => !hopeless.has(at));
    if (index === undefined) break;
    const isLeft = plainOnly && !currentWording(current, index, pair);
    const rewrite = !isLeft && (await fixTerm(assistant, current, index).catch(unlessNoPlace));
    const next = rewrite && { ...current, target: rewrite.target };
    if (rewrite && next && faultyTerms(next, pair).length < faultyTerms(current, pair).length) {
      current = next;
      repaired.add(bitext.terms[index]!.term);
      for (const warning of rewrite.warnings) warnings.set(warning.message, warning);
    } else hopeless.add(index);
  }
  return { target: current.target, warnings: [...warnings.values()], repaired: [...repaired] };
}
