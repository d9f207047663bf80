// How quiet the checks are on human translations, and how many planted faults they find.
// npm run bench:checks -- DATA [--tuning] [--show KIND]
import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { decodeXML } from 'entities';
import { checkSegment, type CheckInput, type FindingKind } from '../src-main/checks/check.ts';
import { explicitTerms, type TermRow } from '../src-main/terms/explicit.ts';
import { fromInlines, type Inline, type Segment } from '../src-main/text/segment.ts';
import { spanOf, splice } from '../src-main/text/splice.ts';
import { Speller } from '../src-main/workbench/spelling/speller.ts';

interface Row {
  readonly src: string;
  readonly ref: string;
  readonly terms?: readonly TermRow[];
  readonly in_wmt25?: boolean;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tuning: { type: 'boolean' }, show: { type: 'string' } },
});
const data = positionals[0];
if (!data) throw new Error('Give the data folder.');

const lines = (path: string): string[] =>
  readFileSync(join(data, 'eval', path), 'utf8')
    .trimEnd()
    .split('\n');
const jsonl = (path: string): Row[] => lines(path).map((line) => JSON.parse(line));
const aligned = (from: string, to: string): Row[] => {
  const references = lines(to);
  return lines(from).map((src, index) => ({ src, ref: references[index]! }));
};
const general = (name: string, from: string, to: string): Row[] =>
  aligned(`general/${name}.${from}`, `general/${name}.${to}`);

/** The first rows of each training text in a pair's folder. */
function training(folder: string): Row[] {
  return readdirSync(join(data!, 'train', folder))
    .filter((name) => name.endsWith('.tsv.gz'))
    .flatMap((name) =>
      gunzipSync(readFileSync(join(data!, 'train', folder, name)))
        .toString()
        .split('\n', 1000),
    )
    .map((line) => line.split('\t'))
    .map(([src = '', ref = '']) => ({ src, ref }));
}

const sap = (isTest: boolean): Row[] =>
  jsonl('sap-term-ende/test.ende.jsonl').filter((row) => Boolean(row.in_wmt25) === isTest);

const SETS: [name: string, pair: string, rows: () => Row[]][] = values.tuning
  ? [
      ['SAP, tuning rows', 'en-de', () => sap(false)],
      ['Salesforce dev', 'en-de', () => jsonl('salesforce-xml/dev.ende.jsonl')],
      ['Salesforce dev', 'zh-en', () => jsonl('salesforce-xml/dev.zhen.jsonl')],
      ['WMT23 dev', 'de-en', () => jsonl('wmt23-term/dev.deen.jsonl')],
      ['WMT23 dev', 'en-cs', () => jsonl('wmt23-term/dev.encs.jsonl')],
      ['Training text', 'en-de', () => training('en-de')],
      ['Training text', 'en-cs', () => training('en-cs')],
      ['Training text', 'zh-en', () => training('zh-en')],
    ]
  : [
      ['WMT25 terminology', 'en-de', () => jsonl('wmt25-term-ende/test.ende.jsonl')],
      ['Automotive', 'en-de', () => jsonl('ats-ende/test.ende.jsonl')],
      ['IATE 414', 'en-de', () => jsonl('dinu2019-ende/iate.414.jsonl')],
      ['IATE 581', 'en-de', () => jsonl('dinu2019-ende/iate.581.jsonl')],
      [
        'newstest2017',
        'en-de',
        () => aligned('newstest2017-ende/newstest2017.en', 'newstest2017-ende/newstest2017.de'),
      ],
      ['FLORES', 'en-de', () => general('flores200.devtest', 'en', 'de')],
      ['WMT23 terminology', 'de-en', () => jsonl('wmt23-term/test.deen.jsonl')],
      ['WMT23 terminology', 'en-cs', () => jsonl('wmt23-term/test.encs.jsonl')],
      ['newstest2017', 'en-cs', () => general('newstest2017.encs', 'en', 'cs')],
      ['FLORES', 'en-cs', () => general('flores200.devtest', 'en', 'cs')],
      ['WMT23 terminology', 'zh-en', () => jsonl('wmt23-term/test.zhen.jsonl')],
      ['newstest2017', 'zh-en', () => general('newstest2017.zhen', 'zh', 'en')],
      ['FLORES', 'zh-en', () => general('flores200.devtest', 'zh', 'en')],
    ];

/** The nth element of a name has the same id in the source and the reference. */
function tagged(text: string, ids: Map<string, number>): Segment {
  const counts = new Map<string, number>();
  const open: number[] = [];
  const inlines = text.split(/(<\/?\w+\/?>)/).map((part, index): Inline => {
    if (index % 2 === 0) return decodeXML(part);
    if (part.startsWith('</')) return { kind: 'close', id: open.pop() ?? 0 };
    counts.set(part, (counts.get(part) ?? 0) + 1);
    const key = `${part}${counts.get(part)}`;
    const id = ids.get(key) ?? ids.set(key, ids.size + 1).size;
    if (!part.endsWith('/>')) open.push(id);
    return { kind: part.endsWith('/>') ? 'empty' : 'open', id };
  });
  return fromInlines(inlines);
}

function inputOf({ src, ref, terms = [] }: Row, code: string, hasTags: boolean): CheckInput {
  const [from = '', to = ''] = code.split('-');
  const ids = new Map<string, number>();
  const [source, target] = [src, ref].map((text) =>
    hasTags ? tagged(text, ids) : { text, tags: [] },
  );
  const pair = { from, to };
  return {
    source: source!,
    target: target!,
    pair,
    terms: explicitTerms(source!.text, terms, pair),
  };
}

function changed(
  target: Segment,
  pattern: RegExp,
  change: (text: string) => string,
): Segment | undefined {
  const match = pattern.exec(target.text);
  return match ? splice(target, [{ ...spanOf(match), text: change(match[0]) }]) : undefined;
}

const PLANTS: [name: string, kind: FindingKind, plant: (target: Segment) => Segment | undefined][] =
  [
    [
      'a digit changed',
      'number',
      (target) => changed(target, /\d(?!\d)/, (digit) => `${(+digit + 3) % 10}`),
    ],
    ['a number left out', 'number', (target) => changed(target, /\d+(?:[.,]\d+)*/, () => '')],
    [
      'the last mark left out',
      'punctuation',
      (target) => changed(target, /(?<=\p{L})[.?!]$/u, () => ''),
    ],
    [
      'a tag left out',
      'tag',
      ({ text, tags }) => (tags[0] ? { text, tags: tags.slice(1) } : undefined),
    ],
    [
      'a letter left out',
      'spelling',
      (target) => changed(target, /(?<=\p{Ll}{3})\p{Ll}(?=\p{Ll}{3})/u, () => ''),
    ],
  ];

const KINDS: FindingKind[] = [
  'number',
  'tag',
  'punctuation',
  'placeholder',
  'space',
  'untranslated',
  'length',
  'inconsistent',
  'missing-term',
  'spelling',
];
const speller = new Speller(join(tmpdir(), 'intarsia-no-dictionaries'));
const planted = PLANTS.map(() => ({ tried: 0, found: 0 }));
const all = { rows: 0, counts: new Map<FindingKind, number>() };

const findingsOf = async (input: CheckInput): Promise<ReturnType<typeof checkSegment>> => [
  ...checkSegment(input),
  ...(await speller.check(input)),
];

function printSet(name: string, pair: string, { rows, counts }: typeof all): void {
  const rate = (kinds: FindingKind[]): string =>
    ((100 * kinds.reduce((sum, kind) => sum + (counts.get(kind) ?? 0), 0)) / rows).toFixed(1);
  const rates = [rate(KINDS.slice(0, 3)), ...KINDS.map((kind) => rate([kind]))];
  console.log(`| ${[name, pair, rows, ...rates].join(' | ')} |`);
}

console.log(
  `Findings per 100 segments\n| Set | Pair | Segments | First three | ${KINDS.join(' | ')} |`,
);
for (const [name, pair, read] of SETS) {
  const inputs = read().map((row) => inputOf(row, pair, name.startsWith('Salesforce')));
  const bySource = Map.groupBy(inputs, ({ source }) => source.text);
  const set = { rows: inputs.length, counts: new Map<FindingKind, number>() };
  for (const [index, input] of inputs.entries()) {
    const otherTargets = bySource.get(input.source.text)!.map(({ target }) => target);
    const findings = await findingsOf({ ...input, otherTargets });
    for (const { kind, message } of findings) {
      for (const { counts } of [set, all]) counts.set(kind, (counts.get(kind) ?? 0) + 1);
      if (kind === values.show)
        console.log(`${pair} ${message}\n\t${input.source.text}\n\t${input.target.text}`);
    }
    for (const [number, [, kind, plant]] of index % 5 === 0 ? PLANTS.entries() : []) {
      const target = plant(input.target);
      if (!target || findings.some((finding) => finding.kind === kind)) continue;
      if (kind === 'spelling' && !speller.supports(input.pair.to)) continue;
      const faulty = await findingsOf({ ...input, terms: [], target });
      planted[number]!.tried++;
      if (faulty.some((finding) => finding.kind === kind)) planted[number]!.found++;
    }
  }
  all.rows += set.rows;
  printSet(name, pair, set);
}
printSet('All', '', all);
for (const [number, { tried, found }] of planted.entries()) {
  if (tried > 0)
    console.log(`${PLANTS[number]![0]}: ${((100 * found) / tried).toFixed(1)}% of ${tried} found`);
}
await speller.close();
