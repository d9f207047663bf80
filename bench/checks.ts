// How quiet the checks are on human translations, and how many planted faults they find.
// npm run bench:checks -- DATA [--tuning] [--facts] [--show KIND]
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkSegment, type CheckInput, type FindingKind } from '../src-main/checks/check.ts';
import type { Segment } from '../src-main/text/segment.ts';
import { spanOf, splice } from '../src-main/text/splice.ts';
import { Speller } from '../src-main/workbench/spelling/speller.ts';
import { measureFacts } from './checks-facts.ts';
import { referenceSets } from './checks-sets.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tuning: { type: 'boolean' }, facts: { type: 'boolean' }, show: { type: 'string' } },
});
const data = positionals[0];
if (!data) throw new Error('Give the data folder.');
if (values.facts) {
  measureFacts(referenceSets(data, Boolean(values.tuning), false), values.show);
  process.exit();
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
for (const [name, pair, inputs] of referenceSets(data, Boolean(values.tuning), true)) {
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
