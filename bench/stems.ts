// Scores recognition by stem: how many attested forms of a term are accepted, and how many other words.
// Usage: npm run bench:stems -- DATA_FOLDER [LANGUAGE] [--misses]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { locateTerms } from '../src-main/terms/locate.ts';
import { recogniseTerms } from '../src-main/terms/recognise.ts';
import { conceptSource } from '../src-main/terms/source.ts';

const { values, positionals } = parseArgs({
  options: { misses: { type: 'boolean' } },
  allowPositionals: true,
});
const [folder, language = 'fi'] = positionals;
if (!folder) {
  console.error('Usage: npm run bench:stems -- DATA_FOLDER [LANGUAGE] [--misses]');
  process.exit(2);
}

const gold = readFileSync(join(folder, 'morphology', `${language}.attested.dev.jsonl`), 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line) as { term: string; forms: string[] })
  .sort((a, b) => a.term.localeCompare(b.term, language));

const counts = new Map<string, { accepted: number; of: number }>();
function count(measure: string, isAccepted: boolean): void {
  const { accepted = 0, of = 0 } = counts.get(measure) ?? {};
  counts.set(measure, { accepted: accepted + Number(isAccepted), of: of + 1 });
}

for (const [index, { term, forms }] of gold.entries()) {
  const terms = [
    { language: 'en', text: 'valve', status: 'preferred' as const },
    { language, text: term, status: 'preferred' as const },
  ];
  const termbases = [conceptSource('', [{ id: '1', terms }], true)];
  const pair = { from: 'en', to: language };
  const occurrences = recogniseTerms('valve', termbases, pair);
  const accepts = (word: string): boolean => locateTerms(occurrences, word, pair).found[0] !== null;

  for (const form of forms.filter((each) => each !== term)) {
    count('forms, in a translation', accepts(form));
    const found = recogniseTerms(form, termbases, { from: language, to: 'en' });
    count('forms, in a source', found.length > 0);
    if (values.misses && !accepts(form)) console.log(`${term} lacks ${form}`);
  }
  for (const [at, other] of gold.entries()) {
    const isNeighbour = Math.abs(at - index) === 1;
    const beginsAlike = at !== index && other.term.slice(0, 3) === term.slice(0, 3);
    const isSampled = at !== index && (at - index) % 20 === 0;
    if (!isNeighbour && !beginsAlike && !isSampled) continue;
    for (const word of new Set([other.term, ...other.forms])) {
      if (word === term || forms.includes(word)) continue;
      const isAccepted = accepts(word);
      if (isSampled) count('other words', isAccepted);
      if (beginsAlike) count('other words with the same first three letters', isAccepted);
      if (isNeighbour) count('other words, next in the alphabet', isAccepted);
      if (values.misses && isAccepted) console.log(`${term} accepts ${word}`);
    }
  }
}
console.table(
  [...counts].map(([measure, { accepted, of }]) => ({
    measure,
    words: of,
    accepted: `${((100 * accepted) / of).toFixed(2)}%`,
  })),
);
