import type { Progress } from '../../platform/threads.ts';
import type { Concept, Term } from '../../terms/concept.ts';
import { inflectTarget, termsIn } from '../../terms/entry.ts';
import { extractTerms } from '../../terms/extract.ts';
import { interpretConcept } from '../../terms/interpretation.ts';
import { locateTerms } from '../../terms/locate.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import { recogniseTerms } from '../../terms/recognise.ts';
import { conceptSource } from '../../terms/source.ts';
import type { LanguagePair } from '../../text/language.ts';
import { readTexts, type TextPair, type TextSource } from './texts.ts';

type Example = TextPair & { readonly from: string };

/** One way in which a concept has been translated. */
export interface Usage {
  /** Empty for the translations in which no term was found. */
  readonly term: string;
  /** Whether the concept lacks the term. */
  readonly isNew: boolean;
  readonly count: number;
  readonly examples: readonly Example[];
}

/** A translated segment that has the concept in its source. */
type Use = Example & { readonly found: TermOccurrence };

const EXAMPLES = 8;
const NEW_TERMS = 4;
/** New terms are extracted from so many uses, and from as many other segments to compare them with. */
const SAMPLE = 400;

/**
 * Counts the translated segments of memories and projects that have a concept in their source, by
 * the term that their translation uses, the commonest first. A pair that recurs counts once.
 */
export async function findEvidence(
  stored: Concept,
  places: readonly (TextSource & { readonly name: string })[],
  pair: LanguagePair,
  onProgress?: Progress,
): Promise<Usage[]> {
  const sources = [conceptSource('', [stored], true)];
  const occurrenceIn = (text: string): TermOccurrence | undefined =>
    recogniseTerms(text, sources, pair).find((x) => !x.leftAlone);
  const concept = interpretConcept(stored, pair);
  const [original] = termsIn(concept, pair.from);
  if (!original) return [];
  const uses = new Map<string, Use>();
  const others: TextPair[] = [];
  for (const [index, place] of places.entries()) {
    const texts = await readTexts(place, pair);
    for (const [at, { source, target }] of texts.entries()) {
      onProgress?.((index + at / texts.length) / places.length);
      const [key, found] = [`${source}\n${target}`, target && occurrenceIn(source)];
      if (found && !uses.has(key)) uses.set(key, { source, target, from: place.name, found });
      if (found === undefined && others.length < SAMPLE) others.push({ source, target });
    }
  }

  let left = [...uses.values()];
  /** Takes the uses that have a term, or else all, out of those that are left. */
  function take(term?: Term, isNew = false): Usage {
    const targets = term ? [inflectTarget({ ...term, language: pair.to }, original!)] : [];
    const hasTerm = ({ found, target }: Use): boolean =>
      Boolean(
        locateTerms([{ ...found, role: 'enforced', targets, forbidden: [] }], target, pair)
          .found[0],
      );
    const { own = [], rest = [] } = Object.groupBy(left, (x) =>
      !term || hasTerm(x) ? 'own' : 'rest',
    );
    left = rest;
    const examples = own.slice(0, EXAMPLES).map(({ found, ...example }) => example);
    return { term: targets[0]?.text ?? '', isNew, count: own.length, examples };
  }

  const terms = concept.doNotTranslate ? [original] : termsIn(concept, pair.to);
  // The longer term comes first, since it may hold the shorter.
  const usages = [...new Map(terms.map((term) => [term.text, term])).values()]
    .sort((a, b) => b.text.length - a.text.length)
    .map((term) => take(term));
  for (let round = 0; round < NEW_TERMS && left.length > 1; round++) {
    const text = extractTerms([...left.slice(0, SAMPLE), ...others], pair, {
      limit: Infinity,
    }).find(({ source }) => {
      const found = occurrenceIn(source);
      return found?.start === 0 && found.end === source.length;
    })?.target;
    if (!text) break;
    usages.push(take({ language: pair.to, text, status: 'admitted' }, true));
  }
  usages.push(take());
  return usages
    .filter(({ term, isNew, count }) => count > 0 || (term && !isNew))
    .sort((a, b) => b.count - a.count);
}
