// Scores the paradigms on gold data, and times inflection, indexing and recognition.
// Usage: npm run bench:morphology -- DATA_FOLDER [--misses | --terms] [--unimorph FOLDER]
// --unimorph adds the nouns that are set aside, from UniMorph tables named deu and ces in that folder.
// --misses lists the forms that are lacking; --terms lists the top 200 term pairs of the law corpus.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { partsOfSpeech } from '../src-main/languages/english/word.ts';
import { NOUNS, VERBS, WORDS } from '../src-main/languages/german/vocabulary.ts';
import { inflect } from '../src-main/languages/inflect.ts';
import type { Concept, PartOfSpeech, Term } from '../src-main/terms/concept.ts';
import { extractTerms } from '../src-main/terms/extract.ts';
import { locateTerms } from '../src-main/terms/locate.ts';
import { recogniseTerms } from '../src-main/terms/recognise.ts';
import { conceptSource, indexKeys, searchKeys } from '../src-main/terms/source.ts';
import { quantile } from './figures.ts';

interface Gold {
  readonly term: string;
  readonly pos: string;
  readonly forms: readonly string[];
}

const { values, positionals } = parseArgs({
  options: {
    misses: { type: 'boolean' },
    terms: { type: 'boolean' },
    unimorph: { type: 'string' },
  },
  allowPositionals: true,
});
const [folder] = positionals;
if (!folder) {
  console.error(
    'Usage: npm run bench:morphology -- DATA_FOLDER [--misses | --terms] [--unimorph FOLDER]',
  );
  process.exit(2);
}

const PARTS: Record<string, PartOfSpeech> = { verb: 'verb', adj: 'adjective' };

/** Language, file, part of speech, and whether the gold is a whole paradigm, so that precision means something. */
const SETS = [
  ['de', 'lemmas', 'noun', true],
  ['de', 'nouns-attested', 'noun', false],
  ['de', 'lemmas', 'verb', true],
  ['de', 'lemmas', 'adj', false],
  ['de', 'multiword', 'adj+noun', false],
  ['cs', 'lemmas', 'noun', true],
  ['cs', 'nouns-attested', 'noun', false],
  ['cs', 'lemmas', 'verb', true],
  ['cs', 'lemmas', 'adj', true],
  ['cs', 'multiword', 'adj+noun', false],
  ['de', 'set aside', 'noun', true],
  ['cs', 'set aside', 'noun', true],
] as const;

const linesOf = (bytes: Buffer): string[] => bytes.toString().split('\n').filter(Boolean);

/** Up to 2,000 nouns from the half that the development files leave out: SHA-1 from 8 to f. */
function readSetAside(language: string): Gold[] {
  const rows = linesOf(readFileSync(join(values.unimorph!, language === 'de' ? 'deu' : 'ces')))
    .map((line) => line.replace(/[\u200e!]/g, '').split('\t'))
    .filter(([term, , tags]) => tags?.startsWith('N;') && !/^-| |-$/.test(term!));
  const lot = (term: string): string => [...hash('sha1', term)].reverse().join('');
  return [...Map.groupBy(rows, ([term]) => term!)]
    .filter(([term]) => hash('sha1', term) >= '8')
    .sort(([a], [b]) => (lot(a) < lot(b) ? -1 : 1))
    .slice(0, 2000)
    .map(([term, all]) => ({ term, pos: 'noun', forms: [...new Set(all.map((row) => row[1]!))] }));
}

function readGold(language: string, file: string, pos: string): Gold[] {
  if (file === 'set aside') return readSetAside(language);
  const lines = linesOf(readFileSync(join(folder!, 'morphology', `${language}.${file}.dev.jsonl`)));
  return lines.map((line) => JSON.parse(line) as Gold).filter((gold) => gold.pos === pos);
}

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const rounded = (value: number, digits = 3): number => Number(value.toFixed(digits));

/** Micro-averaged over the forms, without the dictionary form. Only the part of speech is given. */
function score(language: string, file: string, pos: string, whole: boolean) {
  const rows = readGold(language, file, pos);
  const termOf = ({ term }: Gold): Term => ({
    language,
    text: term,
    status: 'admitted',
    partOfSpeech: PARTS[pos] ?? 'noun',
  });
  const time = milliseconds(() => rows.map((gold) => inflect(gold.term, language, termOf(gold))));
  const sum = {
    wanted: 0,
    offered: 0,
    right: 0,
    found: 0,
    unaided: 0,
    recognised: 0,
    filed: 0,
    most: 0,
  };
  for (const gold of rows) {
    const { forms, recognised } = inflect(gold.term, language, termOf(gold));
    const wanted = gold.forms.filter((form) => form !== gold.term);
    const missed = wanted.filter((form) => !forms.includes(form));
    const keys = indexKeys(termOf(gold));
    const unfiled = recognised.filter((form) => !keys.includes(searchKeys(form, language)[0]!));
    sum.wanted += wanted.length;
    sum.offered += forms.length - 1;
    sum.right += wanted.length - missed.length;
    sum.found += wanted.filter((form) => recognised.includes(form)).length;
    sum.unaided += wanted.filter((form) =>
      inflect(gold.term, language).forms.includes(form),
    ).length;
    sum.recognised += recognised.length;
    sum.filed += recognised.length - unfiled.length;
    sum.most = Math.max(sum.most, forms.length);
    if (values.misses && missed.length > 0)
      console.log(`${language} ${file} ${pos}: ${gold.term} lacks ${missed.join(', ')}`);
    if (values.misses && unfiled.length > 0)
      console.log(`${language} key: ${gold.term} lacks ${unfiled.join(', ')}`);
  }
  return {
    set: `${language} ${file} ${pos}`,
    recall: rounded(sum.right / sum.wanted),
    precision: whole ? rounded(sum.right / sum.offered) : '',
    recognised: rounded(sum.found / sum.wanted),
    'recall, no pos': rounded(sum.unaided / sum.wanted),
    'mean forms': rounded(sum.offered / rows.length + 1, 1),
    'most forms': sum.most,
    'under a key': rounded(sum.filed / sum.recognised, 4),
    'µs a term': Math.round((time * 1000) / rows.length),
  };
}

/** Runs of one to four words in the texts, as terms. German ones end in a noun. */
function phrasesOf(texts: readonly string[], language: string): Term[] {
  const phrases = new Set<string>();
  texts.forEach((text, index) => {
    const words = text.match(/\p{L}{4,}/gu) ?? [];
    const size = (index % 4) + 1;
    for (let at = 0; at + size <= words.length; at++) {
      const noun = language !== 'de' || /^\p{Lu}\p{Ll}/u.test(words[at + size - 1]!);
      if (noun) phrases.add(words.slice(at, at + size).join(' '));
    }
  });
  return [...phrases].map((text) => ({ language, text, status: 'admitted' }));
}

function speed(from: string, to: string, pairs: readonly string[][]) {
  const sources = pairs.map((pair) => pair[from === 'en' ? 0 : 1]!);
  const targets = pairs.map((pair) => pair[from === 'en' ? 1 : 0]!);
  const terms = phrasesOf(sources, from);
  const translations = phrasesOf(targets, to);
  const concepts = terms.map((term, index): Concept => ({
    id: String(index),
    terms: [term, translations[index % translations.length]!],
  }));
  let keys = 0;
  const indexing = milliseconds(() => terms.forEach((term) => (keys += indexKeys(term).length)));
  const termbase = [conceptSource('phrases', concepts, true)];
  recogniseTerms('', termbase, { from, to });
  const recognising: number[] = [];
  const locating: number[] = [];
  let count = 0;
  for (const [index, text] of sources.slice(0, 1000).entries()) {
    let found: ReturnType<typeof recogniseTerms> = [];
    recognising.push(milliseconds(() => (found = recogniseTerms(text, termbase, { from, to }))));
    locating.push(milliseconds(() => locateTerms(found, targets[index]!, { from, to })));
    count += found.length;
  }
  const p95 = (times: number[]): number => rounded(quantile(times, 0.95), 2);
  return {
    pair: `${from}-${to}`,
    terms: terms.length,
    'keys a term': rounded(keys / terms.length, 2),
    'µs to index': rounded((indexing * 1000) / terms.length, 1),
    'found a segment': rounded(count / recognising.length, 1),
    'recognise, ms p95': p95(recognising),
    'locate, ms p95': p95(locating),
  };
}

function lawPairs(): string[][] {
  const law = gunzipSync(readFileSync(join(folder!, 'train', 'en-de', 'opus-law.tsv.gz')));
  return linesOf(law).map((line) => line.split('\t'));
}

/** A pair that has no label counts as wrong. */
function scoreExtraction(): void {
  const labelled = linesOf(readFileSync(join(import.meta.dirname, 'morphology', 'law-terms.tsv')));
  const labels = new Map(labelled.map((line) => line.split(/\t(?=\w+$)/) as [string, string]));
  const pairs = lawPairs().map(([source = '', target = '']) => ({ source, target }));
  let terms: string[] = [];
  const time = milliseconds(() => {
    terms = extractTerms(pairs, { from: 'en', to: 'de' }).map(
      ({ source, target }) => `${source}\t${target}`,
    );
  });
  if (values.terms)
    for (const term of terms) console.log(`${term}\t${labels.get(term) ?? 'unlabelled'}`);
  const share = (...wanted: string[]): string =>
    `${rounded((100 * terms.filter((term) => wanted.includes(labels.get(term) ?? '')).length) / terms.length, 1)}%`;
  console.log(
    `Extraction from ${pairs.length} segment pairs takes ${Math.round(time)} ms. Of the top ${terms.length}, ` +
      `${share('term')} are terms, and ${share('term', 'general')} are right translations.`,
  );
}

if (!values.terms) {
  const loading = milliseconds(() => [NOUNS(), VERBS(), WORDS(), partsOfSpeech('pump')]);
  console.log(`All lexicons load in ${Math.round(loading)} ms.`);
  const sets = SETS.filter(
    ([, file]) => file !== 'set aside' || (values.unimorph && !values.misses),
  );
  console.table(sets.map(([language, file, pos, whole]) => score(language, file, pos, whole)));
  if (!values.misses) console.table([speed('en', 'de', lawPairs()), speed('de', 'en', lawPairs())]);
}
if (!values.misses) scoreExtraction();
