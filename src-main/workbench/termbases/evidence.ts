import type { Progress } from '../../platform/threads.ts';
import type { Concept } from '../../terms/concept.ts';
import { inflectTarget, termsIn } from '../../terms/entry.ts';
import { interpretConcept } from '../../terms/interpretation.ts';
import { locateTerms } from '../../terms/locate.ts';
import { recogniseTerms } from '../../terms/recognise.ts';
import { conceptSource } from '../../terms/source.ts';
import type { LanguagePair } from '../../text/language.ts';
import { readTexts, type TextPair, type TextSource } from './texts.ts';

/** One way in which a concept has been translated. */
export interface Usage {
  /** One of the concept's terms, or empty for the translations that have none of them. */
  readonly term: string;
  count: number;
  readonly examples: (TextPair & { readonly from: string })[];
}

const EXAMPLES = 8;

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
  const concept = interpretConcept(stored, pair);
  const [original] = termsIn(concept, pair.from);
  if (!original) return [];
  const terms = concept.doNotTranslate ? [original] : termsIn(concept, pair.to);
  // The longer term comes first, since it may hold the shorter.
  const targets = terms
    .map((term) => inflectTarget({ ...term, language: pair.to }, original))
    .sort((a, b) => b.text.length - a.text.length);
  const usages = new Map(
    [...targets.map(({ text }) => text), ''].map((term): [string, Usage] => [
      term,
      { term, count: 0, examples: [] },
    ]),
  );
  const seen = new Set<string>();
  for (const [index, place] of places.entries()) {
    const texts = await readTexts(place, pair);
    for (const [at, { source, target }] of texts.entries()) {
      onProgress?.((index + at / texts.length) / places.length);
      const found = target && recogniseTerms(source, sources, pair).find((x) => !x.leftAlone);
      if (!found || seen.size === seen.add(`${source}\n${target}`).size) continue;
      const used = targets.find((term) => {
        const occurrence = { ...found, role: 'enforced' as const, targets: [term], forbidden: [] };
        return locateTerms([occurrence], target, pair).found[0];
      });
      const usage = usages.get(used?.text ?? '')!;
      if (++usage.count <= EXAMPLES) usage.examples.push({ source, target, from: place.name });
    }
  }
  return [...usages.values()]
    .filter(({ term, count }) => term || count > 0)
    .sort((a, b) => b.count - a.count);
}
