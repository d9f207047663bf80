import { domainGroup } from '../../formats/termbases/domains.ts';
import { openTermbaseReader } from '../../formats/termbases/read.ts';
import type { ReadOptions, TablePreview } from '../../formats/termbases/read.ts';
import { InputError } from '../../platform/errors.ts';
import type { FacetCount } from '../../store/termbase/concepts.ts';

/** What a file holds, from which to choose before importing it. */
export interface FilePreview {
  readonly format: string;
  readonly isIate: boolean;
  /** The rows of a review workbook, which has no concepts of its own. */
  readonly reviewRows: number | undefined;
  /** False if only the beginning was read, so that there may be more languages and domains. */
  readonly isComplete: boolean;
  readonly concepts: number;
  /** Terms by language and concepts by domain, commonest first. */
  readonly languages: readonly FacetCount[];
  readonly domains: readonly FacetCount[];
  readonly hasReliability: boolean;
  readonly table?: TablePreview | undefined;
  /** Why a table cannot be imported as it is laid out. */
  readonly fault?: string | undefined;
}

const SAMPLE_TERMS = 100_000;
const MAX_DOMAINS = 2000;

const tally = (counts: Map<string, number>, value: string): unknown =>
  counts.set(value, (counts.get(value) ?? 0) + 1);

const ranked = (counts: Map<string, number>): FacetCount[] =>
  [...counts].map(([value, count]) => ({ value, count })).sort((a, b) => b.count - a.count);

export async function previewFile(file: string, options: ReadOptions = {}): Promise<FilePreview> {
  const { state, table, batches, close } = await openTermbaseReader(file, options);
  const [languages, domains] = [new Map<string, number>(), new Map<string, number>()];
  let [concepts, terms, hasReliability] = [0, 0, false];
  let fault: string | undefined;
  try {
    for await (const batch of batches) {
      for (const concept of batch) {
        concepts++;
        terms += concept.terms.length;
        hasReliability ||= concept.terms.some(({ reliability }) => reliability);
        for (const { language } of concept.terms) tally(languages, language);
        for (const group of new Set(concept.domains?.map(domainGroup))) tally(domains, group);
      }
      state.objects.length = 0;
      if (terms > SAMPLE_TERMS) break;
    }
  } catch (error) {
    if (!table || !(error instanceof InputError)) throw error;
    fault = error.message;
  } finally {
    await close();
  }
  return {
    format: state.format,
    isIate: state.isIate,
    reviewRows: state.review?.length,
    isComplete: terms <= SAMPLE_TERMS,
    concepts,
    languages: ranked(languages),
    domains: ranked(domains).slice(0, MAX_DOMAINS),
    hasReliability,
    table,
    fault,
  };
}
