import { casedFor } from '../../languages/edits.ts';
import { locateTerms } from '../../terms/locate.ts';
import { inflectTerm } from '../../terms/matching.ts';
import { plainSegment, type Segment, type Span } from '../../text/segment.ts';
import { splice, textAt } from '../../text/splice.ts';
import { tokenise } from '../../text/words.ts';
import { wordingsFor } from './alignment.ts';
import { modelOf, type Assistant, type Bitext, type Rewrite } from './bitext.ts';
import { changesBetween, wholeWords } from './edits.ts';
import { currentWording } from './term-places.ts';
import { fixTerm } from './term-repair.ts';

const MOST_CHOICES = 5;
const MOST_FORMS = 8;

/** Other translations of the whole segment, which keep to its terms. */
export async function segmentAlternatives(
  assistant: Assistant,
  { source, target, terms }: Bitext,
): Promise<Segment[]> {
  const best = await modelOf(assistant)({ source, terms, alternatives: MOST_CHOICES });
  return [best.target, ...(best.alternatives ?? [])]
    .filter(({ text }) => text !== target.text)
    .slice(0, MOST_CHOICES);
}

interface WordChoice {
  /** What to list. */
  readonly text: string;
  /** The whole translation with it. */
  readonly target: Segment;
}

/** The term's synonyms, each with what agrees with it, and then its other forms. */
async function termChoices(
  assistant: Assistant,
  bitext: Bitext,
  index: number,
  place: Span,
): Promise<WordChoice[]> {
  const { target, terms } = bitext;
  const { former } = currentWording(bitext, index, assistant.pair) ?? {};
  const { targets } = terms[index]!;
  const synonyms = [...targets.keys()]
    .filter((term) => targets[term] !== former)
    .slice(0, MOST_CHOICES);
  const swapped = synonyms.map(async (term) => ({
    text: targets[term]!.text,
    target: (await fixTerm(assistant, bitext, index, { term })).target,
  }));
  const forms = (former && targets.includes(former) ? former.forms : [])
    .slice(0, MOST_FORMS)
    .map((text) => ({
      text,
      target: splice(target, [{ ...place, text: casedFor(text, target.text, place) }]),
    }));
  return [...(await Promise.all(swapped)), ...forms];
}

/** The model's other words after the text before this one, each with the rest of the sentence to fit. */
async function modelChoices(
  assistant: Assistant,
  { source, target, terms }: Bitext,
  place: Span,
): Promise<WordChoice[]> {
  const translate = modelOf(assistant);
  const original = { source: plainSegment(source.text), terms };
  const prefix = target.text.slice(0, place.start);
  const next = await translate({ ...original, prefix, words: 1, alternatives: MOST_CHOICES + 1 });
  const words = [next.target, ...(next.alternatives ?? [])]
    .map(
      ({ text }) =>
        /^[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/u.exec(text.slice(prefix.length))?.[0] ?? '',
    )
    .filter((word) => word !== '' && word !== textAt(target.text, place));
  // What follows the clause does not depend on the word, and may be the translator's own.
  const suffix = /[,;:.!?](?:\s.*|$)/s.exec(target.text.slice(place.end))?.[0] ?? '';
  const choices = [...new Set(words)].slice(0, MOST_CHOICES).map(async (text) => {
    const whole = await translate({ ...original, prefix: prefix + text, suffix });
    return { text, target: splice(target, changesBetween(target.text, whole.target.text)) };
  });
  return Promise.all(choices);
}

/** What could stand in place of the word or term at this offset of the target. */
export async function wordAlternatives(
  assistant: Assistant,
  bitext: Bitext,
  at: number,
): Promise<{ place: Span; choices: WordChoice[] }> {
  const { target, terms } = bitext;
  const holds = (span: Span | null): boolean => span !== null && span.start <= at && at <= span.end;
  const { found, forbidden } = locateTerms(terms, target.text, assistant.pair);
  const uses = [
    ...forbidden,
    ...found.flatMap((place, occurrence) =>
      place && terms[occurrence]!.role === 'enforced' ? [{ ...place, occurrence }] : [],
    ),
  ];
  const use = uses.find(holds);
  const word =
    use ?? tokenise(target.text).find((token) => holds(token) && /[\p{L}\p{N}]/u.test(token.text));
  if (!word) return { place: { start: at, end: at }, choices: [] };
  const place = { start: word.start, end: word.end };
  const choices = await (use
    ? termChoices(assistant, bitext, use.occurrence, place)
    : modelChoices(assistant, bitext, place));
  return { place, choices: choices.filter((choice) => choice.target.text !== target.text) };
}

/** Frees the translation from a term that does not fit here: the model's own word takes its place. */
export async function releaseTerm(
  assistant: Assistant,
  bitext: Bitext,
  index: number,
): Promise<Rewrite> {
  const { pair } = assistant;
  const { target, terms } = bitext;
  const found = locateTerms(terms, target.text, pair).found[index];
  if (!found) return { target, warnings: [] };
  const occurrence = terms[index]!;
  const barred = terms.with(index, {
    ...occurrence,
    role: 'reference',
    binding: true,
    targets: [],
    forbidden: occurrence.targets,
  });
  const [text] = await wordingsFor(assistant, bitext.source.text, barred, [occurrence]);
  if (text === undefined) throw new Error(`The model has no other word for “${occurrence.term}”.`);
  const own = {
    ...occurrence,
    targets: [inflectTerm({ text, language: pair.to })],
    forbidden: [],
  };
  // If the term is part of a compound, the model's word is likely to be the whole of one.
  const place = { ...found, ...wholeWords(target.text, [found])[0] };
  return fixTerm(assistant, { ...bitext, terms: terms.with(index, own) }, index, { place });
}
