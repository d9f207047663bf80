// The human translations on which the checks are measured.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decodeXML } from 'entities';
import type { CheckInput } from '../src-main/checks/check.ts';
import { explicitTerms, type TermRow } from '../src-main/terms/explicit.ts';
import { fromInlines, type Inline, type Segment } from '../src-main/text/segment.ts';

interface Row {
  readonly src: string;
  readonly ref: string;
  readonly terms?: readonly TermRow[];
  readonly in_wmt25?: boolean;
}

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

function inputOf(
  { src, ref, terms = [] }: Row,
  code: string,
  hasTags: boolean,
  hasTerms: boolean,
): CheckInput {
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
    terms: hasTerms ? explicitTerms(source!.text, terms, pair) : [],
  };
}

export function* referenceSets(
  data: string,
  isTuning: boolean,
  hasTerms: boolean,
): Generator<[name: string, pair: string, inputs: CheckInput[]]> {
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
    return readdirSync(join(data, 'train', folder))
      .filter((name) => name.endsWith('.tsv.gz'))
      .flatMap((name) =>
        gunzipSync(readFileSync(join(data, 'train', folder, name)))
          .toString()
          .split('\n', 1000),
      )
      .map((line) => line.split('\t'))
      .map(([src = '', ref = '']) => ({ src, ref }));
  }

  const sap = (isTest: boolean): Row[] =>
    jsonl('sap-term-ende/test.ende.jsonl').filter((row) => Boolean(row.in_wmt25) === isTest);

  const sets: [name: string, pair: string, rows: () => Row[]][] = isTuning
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

  for (const [name, pair, read] of sets) {
    yield [
      name,
      pair,
      read().map((row) => inputOf(row, pair, name.startsWith('Salesforce'), hasTerms)),
    ];
  }
}
