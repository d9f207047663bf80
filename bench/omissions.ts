// How many clauses that are dropped from human translations are flagged, and how many whole ones.
// npm run bench:omissions -- DATA [--tuning] [--rows N] [--pairs en-de,de-en] [--no-model] [--show]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { checkOmissions } from '../src-main/checks/omissions.ts';
import type { Omissions } from '../src-main/checks/warnings.ts';
import { installedModel } from '../src-main/cli/installed-model.ts';
import { overlaps, plainSegment } from '../src-main/text/segment.ts';
import { canRead, readForOmissions } from '../src-main/workbench/assist/omissions.ts';
import { percent, printHead, printRow } from './figures.ts';
import { PLANTS, type Row } from './omissions/plants.ts';
import { linesOf, readTestSet, sampleOf } from './test-sets.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tuning: { type: 'boolean' },
    rows: { type: 'string', default: 'Infinity' },
    pairs: { type: 'string' },
    'no-model': { type: 'boolean' },
    show: { type: 'boolean' },
  },
});
const [data = ''] = positionals;
if (!data) throw new Error('Give the data folder.');

const lines = (path: string): string[] => linesOf(join(data, 'eval', path));
const jsonl = (path: string): Row[] => lines(path).map((line) => JSON.parse(line));
function flores(from: string, to: string): Row[] {
  const references = lines(`general/flores200.devtest.${to}`);
  return lines(`general/flores200.devtest.${from}`).map((src, at) => ({
    src,
    ref: references[at]!,
  }));
}
const training = (name: string): Row[] =>
  String(gunzipSync(readFileSync(join(data, 'train', `${name}.tsv.gz`))))
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))
    .map(([src = '', ref = '']) => ({ src, ref }));

const SETS: [name: string, pair: string, rows: () => Row[]][] = values.tuning
  ? [
      ['SAP', 'en-de', () => readTestSet(data, 'sap-tuning')],
      ['NTREX', 'en-de', () => training('en-de/ntrex')],
      ['WMT23 dev', 'de-en', () => jsonl('wmt23-term/dev.deen.jsonl')],
      ['NTREX', 'en-cs', () => training('en-cs/ntrex')],
      ['NTREX', 'zh-en', () => training('zh-en/ntrex')],
      ['SAP', 'en-es', () => jsonl('drafts/sap-tune-enes.jsonl')],
    ]
  : [
      ['WMT25 terminology', 'en-de', () => readTestSet(data, 'wmt25')],
      ['Automotive', 'en-de', () => readTestSet(data, 'ats')],
      ['newstest2017', 'en-de', () => readTestSet(data, 'all-news')],
      ['FLORES', 'en-de', () => flores('en', 'de')],
      ['FLORES', 'de-en', () => flores('de', 'en')],
      ['FLORES', 'en-cs', () => flores('en', 'cs')],
      ['FLORES', 'zh-en', () => flores('zh', 'en')],
      ['WMT25 terminology', 'en-es', () => jsonl('drafts/wmt25-enes.jsonl')],
      ['WMT25 terminology', 'en-ru', () => jsonl('drafts/wmt25-enru.jsonl')],
    ];

const WAYS = Object.keys(PLANTS);
printHead('Set', 'Pair', 'Judge', 'Whole', 'Findings per 100', 'Planted', 'Flagged', ...WAYS);
for (const [name, code, read] of SETS) {
  if (values.pairs && !values.pairs.split(',').includes(code)) continue;
  const [from = '', to = ''] = code.split('-');
  const pair = { from, to };
  const rows = sampleOf(read(), Number(values.rows));
  const cases = rows
    .flatMap((row, at) => [
      { way: '', row },
      // Any row can lose a sentence, so only every third does.
      ...WAYS.filter((way) => way !== 'Sentence' || at % 3 === 0).map((way) => ({
        way,
        row: PLANTS[way]!(row, rows.slice(at + 1, at + 3)),
      })),
    ])
    .flatMap(({ way, row }) => {
      if (!row) return [];
      const input = {
        source: plainSegment(row.src),
        target: plainSegment(row.ref),
        terms: [],
        pair,
      };
      return {
        ...input,
        way,
        byText: checkOmissions(input),
        omissions: undefined as Omissions | undefined,
      };
    });
  type Case = (typeof cases)[number];

  const print = (judge: string, count: (each: Case) => number): void => {
    const [whole, planted] = [cases.filter(({ way }) => !way), cases.filter(({ way }) => way)];
    const flagged = (some: Case[]): string => percent(some.filter(count).length, some.length);
    const rate = (100 * whole.reduce((sum, each) => sum + count(each), 0)) / whole.length;
    const byWay = WAYS.map((way) => flagged(planted.filter((each) => each.way === way)));
    printRow(
      name,
      code,
      judge,
      `${whole.length}`,
      rate.toFixed(1),
      `${planted.length}`,
      flagged(planted),
      ...byWay,
    );
  };
  print('text', ({ byText }) => byText.length);

  const model = values['no-model'] ? undefined : await installedModel(pair, undefined);
  if (!model) continue;
  await readForOmissions(
    model.translate,
    cases.filter(canRead),
    (each, omissions) => (each.omissions = omissions),
  );
  await model.close();
  print('model', ({ omissions, byText }) => (omissions ?? byText).length);
  const named = cases.filter(
    ({ way, omissions, byText }) => way && omissions?.[0] && byText[0]?.source,
  );
  const agreed = named.filter(({ omissions, byText }) =>
    omissions!.some(({ source }) => overlaps(source!, byText[0]!.source!)),
  );
  console.error(
    `Both name the same words in ${percent(agreed.length, named.length)} of ${named.length}.`,
  );
  for (const { way, omissions = [], source, target } of values.show ? cases : [])
    for (const { message } of way ? [] : omissions)
      console.error(`${message}\n\t${source.text}\n\t${target.text}`);
}
