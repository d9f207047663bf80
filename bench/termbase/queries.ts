import { inflect } from '../../src-main/languages/inflect.ts';
import type { Database } from '../../src-main/store/database.ts';
import { conceptsAt, lastKey } from '../../src-main/store/termbase/concepts.ts';
import { indexLanguage } from '../../src-main/store/termbase/indexing.ts';
import type { Search } from '../../src-main/store/termbase/search.ts';
import { storedSource } from '../../src-main/store/termbase/source.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { filtersOf, findConcepts } from '../../src-main/workbench/termbases/browse.ts';
import { seededRandom } from './generate.ts';
import { quantile } from '../figures.ts';

const PAIR = { from: 'en', to: 'de' };
const PAGE = 60;
const TERMS = 100;

function measure<T>(label: string, inputs: readonly T[], run: (input: T) => number): void {
  let found = 0;
  const cpuTimes: number[] = [];
  const times = inputs.map((input) => {
    const [started, usage] = [performance.now(), process.threadCpuUsage()];
    found += run(input);
    const { user, system } = process.threadCpuUsage(usage);
    cpuTimes.push((user + system) / 1000);
    return performance.now() - started;
  });
  const at = (share: number): string => quantile(times, share).toFixed(1);
  console.log(
    `${label}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms ` +
      `(CPU ${[0.5, 0.95, 1].map((x) => quantile(cpuTimes, x).toFixed(1)).join(', ')} ms; ` +
      `${inputs.length} runs, ${(found / inputs.length).toFixed(1)} results each)`,
  );
}

/** Times a page of search results with its concepts, and recognition with its paradigms. */
export function timeQueries(db: Database, texts: Record<string, readonly string[]>): void {
  for (const language of [PAIR.from, PAIR.to]) indexLanguage(db, language);
  const random = seededRandom(2);
  const pick = <T>(items: readonly T[]): T => items[random(items.length)]!;
  const terms = [];
  while (terms.length < TERMS) {
    const [concept] = conceptsAt(db, [1 + random(lastKey(db))], [PAIR.from, PAIR.to]);
    if (concept?.terms.length) terms.push(pick(concept.terms));
  }
  const keystrokes = terms.flatMap(({ text }) =>
    Array.from(text.slice(0, 14), (_, length) => ({ text: text.slice(0, length + 1) })),
  );
  const inflected = terms.map((x) => ({ text: inflect(x.text, x.language).forms.at(-1)! }));
  const { domains } = filtersOf(db);
  const filtered = keystrokes.map(({ text }): Search => {
    const filters: Search[] = [
      { language: pick(['en', 'de', 'cs', 'mt']) },
      { domain: pick(domains) },
      { status: pick(['preferred', 'deprecated'] as const) },
      { minReliability: pick([3, 4]) },
    ];
    return { text: random(10) ? text : '', ...pick(filters), ...pick(filters) };
  });
  const search = (query: Search): number =>
    findConcepts(db, { ...query, prefer: [PAIR.from, PAIR.to] }, PAGE).concepts.length;
  measure('Search, each keystroke', keystrokes, search);
  measure('Search, an inflected form', inflected, search);
  measure('Search with one or two filters', filtered, search);
  const definitions = terms.flatMap(
    () => conceptsAt(db, [1 + random(lastKey(db))], [])[0]?.definition ?? [],
  );
  for (const [label, typed] of Object.entries({
    'two words': (words: string[]) => words.slice(0, 2).join(' '),
    'a wildcard at the end': ([word = '']: string[]) => `${word.slice(0, 4)}*`,
    'a wildcard at the start': ([word = '']: string[]) => `*${word.slice(1)}`,
    'a wildcard and one letter': ([word = '']: string[]) => `*${word.at(-1)}`,
    'a wildcard at each end': ([word = '']: string[]) => `*${word.slice(0, 4)}*`,
    'a word and a wildcard': ([first, second = '']: string[]) => `${first} *${second.slice(-3)}`,
    'two wildcards': ([first = '', second = '']: string[]) =>
      `${first.slice(0, 3)}* *${second.slice(-3)}`,
    'a wildcard that finds nothing': ([word = '']: string[]) => `*${word}${word}`,
  })) {
    const queries = definitions.map((text) => ({
      text: typed(text.match(/\p{L}{3,}/gu) ?? []),
      inProse: true,
    }));
    if (queries.length > 0) measure(`Search in definitions, ${label}`, queries, search);
  }

  for (const [name, sentences] of Object.entries(texts)) {
    const source = storedSource(db, { name: 'IATE', enforced: false });
    const words = Math.round(sentences.join(' ').split(' ').length / sentences.length);
    const recognise = (text: string): number => recogniseTerms(text, [source], PAIR).length;
    measure(`Recognition in ${name}, ${words} words a segment`, sentences, recognise);
  }
}
