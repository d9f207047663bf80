/** Measures where terms fire: `npm run bench:recognition -- DATA [--tuning] [--misses]`. */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { classesOf } from '../src-main/languages/english/perceptron.ts';
import type { Concept } from '../src-main/terms/concept.ts';
import { explicitTerms } from '../src-main/terms/explicit.ts';
import { recogniseTerms } from '../src-main/terms/recognise.ts';
import { conceptSource, type TermSource } from '../src-main/terms/source.ts';
import { percent, printHead, printRow } from './figures.ts';
import { linesOf, type TestRow } from './test-sets.ts';

interface Tagged {
  readonly text: string;
  readonly words: readonly (readonly [start: number, end: number, lemma: string, tag: string])[];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tuning: { type: 'boolean' }, misses: { type: 'boolean' } },
});
const [data] = positionals;
if (!data) throw new Error('Name the folder that holds morphology/ and eval/.');

/** Every second line, from the first, is for tuning. The others are for reporting. */
const halfOf = (path: string): string[] =>
  linesOf(path).filter((_, at) => at % 2 === (values.tuning ? 0 : 1));

/** `*` marks a verb, and `^` a noun. */
function readMarked(line: string): Tagged {
  const words = [...line.matchAll(/([*^])(\w+)/g)].map(({ 1: mark, 2: word = '', index }, at) => {
    const start = index - at;
    return [
      start,
      start + word.length,
      word.toLowerCase(),
      mark === '*' ? 'VERB' : 'NOUN',
    ] as const;
  });
  return { text: line.replace(/[*^]/g, ''), words };
}

/** Its targets show no part of speech. */
const PAIR = { from: 'en', to: 'zh' };

function termbaseOf(words: readonly string[], partOfSpeech?: 'noun'): TermSource {
  const concepts = words.map((text): Concept => ({
    id: text,
    terms: [
      { language: PAIR.from, text, status: 'admitted', partOfSpeech },
      { language: PAIR.to, text: '物', status: 'admitted' },
    ],
  }));
  return conceptSource('', concepts, true);
}

/** Whether a noun entry for the word is enforced on it. */
const fires = (text: string, start: number, lemma: string): boolean =>
  recogniseTerms(text, [termbaseOf([lemma], 'noun')], PAIR).some(
    (found) => found.role === 'enforced' && found.start === start,
  );

function measure(name: string, sentences: readonly Tagged[]): void {
  const cases = sentences.flatMap(({ text, words }) =>
    words.flatMap(([start, end, lemma, tag]) => {
      if (tag !== 'NOUN' && tag !== 'VERB') return [];
      const isVerb = tag === 'VERB';
      const fired = fires(text, start, lemma);
      if (values.misses && fired === isVerb)
        console.error(
          `${tag} ${text.slice(0, start).slice(-40)}[${text.slice(start, end)}]${text.slice(end, end + 40)}`,
        );
      return {
        isVerb,
        fired,
        isAmbiguous: /^(?=.*n).*v/i.test(classesOf(text.slice(start, end).toLowerCase())),
      };
    }),
  );
  const cells = [cases, cases.filter(({ isAmbiguous }) => isAmbiguous)].flatMap((some) =>
    [true, false].map((isVerb) => {
      const own = some.filter((each) => each.isVerb === isVerb);
      return `${percent(own.filter(({ fired }) => fired).length, own.length)} of ${own.length}`;
    }),
  );
  printRow(name, ...cells);
}

const megabytes = (): number => process.memoryUsage().rss / 2 ** 20;

/** Recognises every noun of the sentences with entries that need no tagger, then with entries that do. */
function measureCost(sentences: readonly Tagged[]): void {
  const nouns = new Set(
    sentences.flatMap(({ words }) =>
      words.flatMap(([, , lemma, tag]) => (tag === 'NOUN' ? lemma : [])),
    ),
  );
  printHead('Entries', 'First sentence, ms', 'A sentence, ms', 'Process, MB');
  for (const partOfSpeech of [undefined, 'noun'] as const) {
    const sources = [termbaseOf([...nouns], partOfSpeech)];
    const time = (some: readonly Tagged[]): string => {
      const start = performance.now();
      for (const { text } of some) recogniseTerms(text, sources, PAIR);
      return ((performance.now() - start) / some.length).toFixed(2);
    };
    const [first, , warm] = [sentences.slice(0, 1), sentences, sentences].map(time);
    printRow(partOfSpeech ?? 'no part of speech', first!, warm!, megabytes().toFixed(0));
  }
  console.log();
}

const web = halfOf(join(data, 'morphology', 'en.tagged.dev.jsonl')).map(
  (line) => JSON.parse(line) as Tagged,
);
measureCost(web);
printHead('Set', 'Verbs fired on', 'Nouns found', 'Ambiguous verbs', 'Ambiguous nouns');
measure('Web text', web);
measure(
  'Imperatives',
  halfOf(join(import.meta.dirname, 'recognition', 'imperatives.txt')).map(readMarked),
);

console.log();
printHead('Tuning set', 'Terms', 'Left alone everywhere');
for (const to of ['de', 'es', 'fr', 'it', 'pt', 'ru']) {
  const rows = linesOf(join(data, 'eval', 'drafts', `sap-tune-en${to}.jsonl`));
  const lost = rows.flatMap((line) => {
    const { src, terms } = JSON.parse(line) as TestRow;
    const found = explicitTerms(src, terms, { from: 'en', to });
    return terms.map((term) => {
      const own = found.filter((each) => each.term === term.src);
      const isLost = own.every(({ leftAlone }) => leftAlone);
      if (values.misses && isLost)
        console.error(`${to} ${own[0]!.leftAlone} ${term.src} = ${term.tgt}: ${src}`);
      return isLost;
    });
  });
  printRow(`SAP, en-${to}`, String(lost.length), String(lost.filter(Boolean).length));
}
