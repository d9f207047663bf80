import { extname } from 'node:path';
import { writeWorkbook } from '../../formats/workbook.ts';
import { InputError } from '../../platform/errors.ts';
import { memoryLanguages } from '../../store/memory/info.ts';
import { BAND_TITLES, BANDS, DEFAULT_RATES, priceOf } from '../../text/bands.ts';
import type { Band, Counts, Rates } from '../../text/bands.ts';
import { baseLanguage } from '../../text/language.ts';
import { deliver } from '../../workbench/documents.ts';
import type { Memory } from '../../workbench/memories/matches.ts';
import { openMemory, requirePair } from '../../workbench/memories/open.ts';
import { readSegments } from '../../workbench/reports/bilingual.ts';
import { analyse, countSheets, type Analysis } from '../../workbench/reports/counts.ts';
import { givenLanguages, oneOf, parse, required, UsageError } from '../arguments.ts';
import { printRow, progressLine, say } from '../output.ts';
import { READING_FLAGS, READING_USAGE, readingOptions, reportReading } from '../reading.ts';

export const usage = `intarsia analyse FILE… [--memory FILE]… [--from LANGUAGE] [--to LANGUAGE] [--json] [-o OUT.xlsx]

Counts words, repetitions and matches. Chinese, Japanese and Thai are counted by the words of a dictionary.
Languages that are not given are those of the files, or else of the first memory.
  --rate NUMBER        the price of a new word, such as 0.12
  --currency NAME      for the amounts (EUR)
  --weight BAND=SHARE  the per cent of the rate paid for a band, such as repetition=30
${READING_USAGE}
The bands: ${BANDS.join(', ')}`;

function amount(text: string, flag: string): number {
  if (/^\d+([.,]\d+)?$/.test(text)) return Number(text.replace(',', '.'));
  throw new UsageError(`${flag} needs a number, not "${text}"`);
}

function ratesOf(rate: string, currency: string, weights: readonly string[]): Rates {
  const given = weights.map((weight) => {
    const [band = '', share = ''] = weight.split('=');
    return [
      oneOf(band, BANDS, 'the band of --weight'),
      amount(share.replace(/%$/, ''), '--weight'),
    ];
  });
  const perWord = amount(rate, '--rate');
  return {
    ...DEFAULT_RATES,
    currency,
    perWord,
    weights: { ...DEFAULT_RATES.weights, ...Object.fromEntries(given) },
  };
}

function jsonOf(counts: Counts, rates: Rates): object {
  const bands = BANDS.map((band) => [
    band,
    { ...counts.bands[band], ...priceOf(counts, rates, [band]) },
  ]);
  return {
    ...counts,
    repetitions: counts.bands.repetition,
    ...priceOf(counts, rates),
    bands: Object.fromEntries(bands),
  };
}

function printTable(analysis: Analysis, rates: Rates): void {
  const lineOf = (band?: Band): string[] => {
    const { segments, words, characters } = band ? analysis.bands[band] : analysis;
    const price = priceOf(analysis, rates, band && [band]);
    return [
      band ? BAND_TITLES[band] : 'Total',
      ...[segments, words, characters].map(String),
      ...[price.weightedWords, price.amount].map((value) => value.toFixed(2)),
    ];
  };
  const titles = ['Band', 'Segments', 'Words', 'Characters', 'Weighted', rates.currency];
  for (const [title, ...cells] of [titles, ...BANDS.map((band) => lineOf(band)), lineOf()]) {
    const shown = rates.perWord > 0 ? cells : cells.slice(0, -1);
    console.log(title!.padEnd(14) + shown.map((cell) => cell.padStart(12)).join(''));
  }
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    memory: { type: 'string', multiple: true, default: [] },
    from: { type: 'string' },
    to: { type: 'string' },
    rate: { type: 'string', default: '0' },
    currency: { type: 'string', default: DEFAULT_RATES.currency },
    weight: { type: 'string', multiple: true, default: [] },
    json: { type: 'boolean' },
    output: { type: 'string', short: 'o' },
    ...READING_FLAGS,
  });
  required(positionals[0], 'FILE');
  const rates = ratesOf(values.rate, values.currency, values.weight);
  const wanted = { ...givenLanguages(values), ...readingOptions(values) };
  const { output } = values;
  if (output !== undefined && extname(output).toLowerCase() !== '.xlsx') {
    throw new InputError(output, 'the counts are written as XLSX, so the name must end in .xlsx');
  }

  const memories: Memory[] = [];
  try {
    for (const path of values.memory)
      memories.push(openMemory(path, progressLine(`Reading ${path}`)));
    const held = memories.flatMap(({ db }) => memoryLanguages(db));
    const besides = (code = ''): string | undefined =>
      held.find((each) => baseLanguage(each) !== baseLanguage(code));
    const assumed = besides(wanted.to) ?? 'en';
    const files = await Array.fromAsync(positionals, async (name) => ({
      name,
      ...(await readSegments(name, wanted, assumed)),
    }));
    for (const file of files) reportReading(file.name, file, wanted);
    const from = files.find((file) => file.from)?.from ?? assumed;
    const pair = {
      from,
      to: files.find((file) => file.to)?.to ?? besides(from) ?? held[1] ?? from,
    };
    for (const memory of memories) requirePair(memory, pair);
    if (memories.length > 0 && !(wanted.from && wanted.to))
      say(`Matching ${pair.from} → ${pair.to}`);

    const analysis = analyse(files, memories, pair, memories[0] && progressLine('Analysing'));
    if (output !== undefined) deliver(await writeWorkbook(countSheets(analysis, rates)), output);
    if (!values.json) return printTable(analysis, rates);
    const byFile = analysis.files.map((file) => jsonOf(file, rates));
    printRow({ ...jsonOf(analysis, rates), currency: rates.currency, files: byFile });
  } finally {
    for (const { db } of memories) db.close();
  }
}
