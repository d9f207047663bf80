// How often the aligner finds a term's place in a draft, which drafts it flags, and what it costs.
// npm run bench:alignment -- DATA [--files sap-test-enfr] [--cost] [--show]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installedModel } from '../src-main/cli/installed-model.ts';
import { isNoTranslation } from '../src-main/decoding/aligner.ts';
import { overlaps, plainSegment, type Span } from '../src-main/text/segment.ts';
import { installedAligner } from '../src-main/workbench/translators.ts';
import { percent, printHead, printRow, timeEach } from './figures.ts';
import { linesOf, sampleOf } from './test-sets.ts';

interface Row {
  readonly src: string;
  readonly draft: string;
  readonly terms: readonly { src: string; rejected: string }[];
}

const TUNING = ['de', 'es', 'fr', 'it', 'pt', 'ru'].map((language) => `sap-tune-en${language}`);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    files: { type: 'string', default: TUNING.join() },
    cost: { type: 'boolean' },
    show: { type: 'boolean' },
  },
});
const [data = ''] = positionals;
if (!data) throw new Error('Give the data folder.');
const aligner = installedAligner()!;
if (!aligner) throw new Error('Run: intarsia models install aligner');

const replies: { refusals: string[]; answers: [string, string][] } = JSON.parse(
  readFileSync(join(import.meta.dirname, 'alignment', 'replies.json'), 'utf8'),
);

const rowsOf = (file: string): Row[] =>
  linesOf(join(data, 'eval', 'drafts', `${file}.jsonl`)).map((line) => JSON.parse(line));

/** The place of a phrase that a text has exactly once, as whole words. */
function onlyPlace(text: string, phrase: string): Span | undefined {
  const pattern = new RegExp(
    `(?<!\\p{L})${phrase.replace(/[$(-+.?[-^{|}]/g, '\\$&')}(?!\\p{L})`,
    'giu',
  );
  const [first, second] = text.matchAll(pattern);
  return first && !second ? { start: first.index, end: first.index + first[0].length } : undefined;
}

const placedTerms = ({ src, draft, terms }: Row): { term: Span; gold: Span }[] =>
  terms.flatMap((each) => {
    // A few of the listed terms end in their sentence's full stop.
    const [term, gold] = [
      onlyPlace(src, each.src),
      onlyPlace(draft, each.rejected.replace(/\.$/, '')),
    ];
    return term && gold ? { term, gold } : [];
  });

const isFlagged = async (source: string, draft: string): Promise<number> =>
  Number(isNoTranslation(await aligner.similarity(source, draft)));

async function measure(file: string): Promise<void> {
  const rows = rowsOf(file);
  const count = { terms: 0, exact: 0, overlapping: 0, listed: 0, own: 0, next: 0, refusal: 0 };
  for (const [at, row] of rows.entries()) {
    const { src, draft } = row;
    for (const { term, gold } of placedTerms(row)) {
      const [places = []] = await aligner.align(src, draft, [term]);
      const rank = places.findIndex(
        ({ span }) => span.start === gold.start && span.end === gold.end,
      );
      count.terms++;
      count.exact += Number(rank === 0);
      count.listed += Number(rank >= 0);
      count.overlapping += Number(places.slice(0, 1).some(({ span }) => overlaps(span, gold)));
      const cut = (text: string, span?: Span): string =>
        span ? text.slice(span.start, span.end) : '';
      if (values.show && rank !== 0) {
        console.log(
          [cut(src, term), cut(draft, gold), cut(draft, places[0]?.span), draft].join('\t'),
        );
      }
    }
    count.own += await isFlagged(src, draft);
    count.next += await isFlagged(src, rows.at(at - 1)!.draft);
    count.refusal += await isFlagged(src, replies.refusals[at % replies.refusals.length]!);
  }
  printRow(
    file,
    `${count.terms}`,
    ...[count.exact, count.listed, count.overlapping].map((part) => percent(part, count.terms)),
    `${rows.length}`,
    ...[count.own, count.next, count.refusal].map((part) => percent(part, rows.length)),
  );
}

/** Translates segments one by one with Fast, and then aligns and compares them in the same process. */
async function cost(): Promise<void> {
  const rows = sampleOf(rowsOf('sap-tune-ende'), 100);
  async function run(
    job: (row: Row) => Promise<unknown>,
  ): Promise<{ time: number; memory: number }> {
    // The first call may load a model.
    const [, ...times] = await timeEach(rows.map((row) => () => job(row)));
    return {
      time: times.reduce((a, b) => a + b) / times.length,
      memory: process.memoryUsage.rss() / 1e6,
    };
  }
  const fast = (await installedModel({ from: 'en', to: 'de' }, 'en-de-fast'))!;
  const alone = await run(({ src }) => fast.translate({ source: plainSegment(src), terms: [] }));
  const both = await run(async (row) => {
    await aligner.align(
      row.src,
      row.draft,
      placedTerms(row).map(({ term }) => term),
    );
    await aligner.similarity(row.src, row.draft);
  });
  await fast.close();
  printHead('Measure', 'Fast', 'The aligner adds', 'Ratio');
  const print = (name: string, base: number, added: number): void =>
    printRow(name, base.toFixed(0), added.toFixed(0), (added / base).toFixed(2));
  print('Milliseconds a segment', alone.time, both.time);
  print('Resident MB', alone.memory, both.memory - alone.memory);
}

if (values.cost) await cost();
else {
  printHead(
    'File',
    'Terms',
    'Exact',
    'Among three',
    'Overlapping',
    'Rows',
    'True drafts flagged',
    "Previous row's",
    'Refusals',
  );
  for (const file of values.files.split(',')) await measure(file);
  let caught = 0;
  for (const [source, answer] of replies.answers) caught += await isFlagged(source, answer);
  console.log(`\nAnswers to the source that are flagged: ${caught} of ${replies.answers.length}`);
}
await aligner.close();
