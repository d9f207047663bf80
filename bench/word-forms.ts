// Scores the recognition of terms in the languages that have attested forms, and times it.
// Usage: npm run bench:word-forms -- DATA_FOLDER LANGUAGE... [--misses]
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { inflect } from '../src-main/languages/inflect.ts';
import type { PartOfSpeech, Term } from '../src-main/terms/concept.ts';
import { foldText } from '../src-main/terms/folding.ts';
import { findPlaces, inflectTerm } from '../src-main/terms/matching.ts';
import { recogniseTerms } from '../src-main/terms/recognise.ts';
import { conceptSource, indexKeys, searchKeys } from '../src-main/terms/source.ts';
import { quantile } from './figures.ts';

interface Attested {
  readonly term: string;
  readonly pos: string;
  readonly forms: readonly string[];
}

interface PostEdit {
  readonly ref: string;
  readonly terms: readonly { readonly tgt: string }[];
}

const { values, positionals } = parseArgs({
  options: { misses: { type: 'boolean' } },
  allowPositionals: true,
});
const [folder, ...languages] = positionals;
if (!folder || languages.length === 0) {
  console.error('Usage: npm run bench:word-forms -- DATA_FOLDER LANGUAGE... [--misses]');
  process.exit(2);
}

const PARTS: Record<string, PartOfSpeech> = { noun: 'noun', verb: 'verb', adj: 'adjective' };

function rowsOf<T>(...path: string[]): T[] {
  const file = join(folder!, ...path);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  return lines.map((line) => JSON.parse(line) as T);
}

const share = (passed: readonly boolean[]): number | string =>
  passed.length > 0 ? Number((passed.filter(Boolean).length / passed.length).toFixed(3)) : '';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function megabytesInUse(): number {
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

const cpuMilliseconds = (): number => {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
};

function measure(language: string) {
  const termOf = (text: string, partOfSpeech?: PartOfSpeech): Term => ({
    language,
    text,
    status: 'preferred',
    partOfSpeech,
  });
  const attested = rowsOf<Attested>('morphology', `${language}.attested.dev.jsonl`);
  const postEdits = rowsOf<PostEdit>('eval', 'drafts', `sap-tune-en${language}.jsonl`);
  const before = megabytesInUse();
  for (const { term, forms } of attested)
    for (const text of [term, ...forms]) indexKeys(termOf(text));
  const memory = megabytesInUse() - before;

  // A form counts if a termbase would find it: it is in the paradigm, and under one of the term's keys.
  const recognised = (isStated: boolean, addsParticle = false): boolean[] =>
    attested.flatMap(({ term: text, pos, forms }) => {
      const term = termOf(text, isStated ? PARTS[pos] : undefined);
      const [paradigm, keys] = [inflect(text, language, term), indexKeys(term)];
      return forms
        .filter((form) => form !== text)
        .map((word) => {
          // A treebank gives a separated verb without its particle: "legt" of "legt aan".
          const separated = paradigm.split.find((each) => each.startsWith(`${word} `));
          const form = (addsParticle && separated) || word;
          const isListed = paradigm.recognised.includes(form);
          const isFound = isListed && keys.includes(searchKeys(form, language)[0]!);
          if (values.misses && !isFound && addsParticle)
            console.log(`${language} ${pos} ${text}: ${form}${isListed ? ' (key)' : ''}`);
          return isFound;
        });
    });

  const missing = postEdits.flatMap(({ ref, terms }) =>
    terms.map(({ tgt }) => {
      const isMissing = findPlaces(foldText(ref), inflectTerm(termOf(tgt)), language).length === 0;
      if (values.misses && isMissing) console.log(`${language} ${tgt}: ${ref}`);
      return isMissing;
    }),
  );

  // Without post-edits, a segment is twenty attested forms.
  const forms = attested.flatMap((each) => each.forms);
  const segments =
    postEdits.length > 0
      ? postEdits.map(({ ref }) => ref)
      : attested.map((_, at) => forms.slice(at, at + 20).join(' '));
  const texts = [
    ...attested.map(({ term }) => term),
    ...postEdits.flatMap(({ terms }) => terms.map(({ tgt }) => tgt)),
  ];
  const concepts = [...new Set(texts)].map((text) => ({
    id: text,
    terms: [termOf(text), { ...termOf('term'), language: 'eo' }],
  }));
  const termbases = [conceptSource('attested', concepts, true)];
  recogniseTerms('', termbases, { from: language, to: 'eo' });
  const times = segments.map((text) => {
    const start = cpuMilliseconds();
    recogniseTerms(text, termbases, { from: language, to: 'eo' });
    return cpuMilliseconds() - start;
  });

  return {
    language,
    recognised: share(recognised(true)),
    'with the particle': share(recognised(true, true)),
    'without a part of speech': share(recognised(false)),
    'terms in post-edits': missing.length || '',
    'called missing': share(missing),
    'CPU ms, mean': Number((times.reduce((a, b) => a + b) / times.length).toFixed(2)),
    p95: Number(quantile(times, 0.95).toFixed(2)),
    MB: Math.round(memory),
  };
}

console.table(languages.map(measure));
