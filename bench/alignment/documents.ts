// Documents and translations with known pairs, assembled from parallel sentences.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readDocument } from '../../src-main/formats/documents/index.ts';
import type { LanguagePair } from '../../src-main/text/language.ts';
import { linesOf } from '../test-sets.ts';

export type Texts = readonly [string, string];

const zip = (data: string, ...files: Texts): Texts[] => {
  const [sources, targets] = files.map((file) => linesOf(join(data, 'eval', file)));
  return sources!.map((source, at) => [source, targets![at]!]);
};

export const training = (data: string, file: string): Texts[] =>
  gunzipSync(readFileSync(join(data, 'train', `${file}.tsv.gz`)))
    .toString()
    .split('\n')
    .filter((line) => line.includes('\t'))
    .map((line) => line.split('\t') as unknown as Texts);

/** The sets from `train` are for tuning. */
export const SETS: Record<string, LanguagePair & { read(data: string): Texts[] }> = {
  'news-de': {
    from: 'en',
    to: 'de',
    read: (data) =>
      zip(data, 'newstest2017-ende/newstest2017.en', 'newstest2017-ende/newstest2017.de'),
  },
  'sap-de': {
    from: 'en',
    to: 'de',
    read: (data) =>
      linesOf(join(data, 'eval', 'sap-term-ende', 'test.ende.jsonl'))
        .map((line) => JSON.parse(line))
        .map(({ src, ref }) => [src, ref]),
  },
  'flores-de': {
    from: 'en',
    to: 'de',
    read: (data) => zip(data, 'general/flores200.devtest.en', 'general/flores200.devtest.de'),
  },
  'news-cs': {
    from: 'en',
    to: 'cs',
    read: (data) => zip(data, 'general/newstest2017.encs.en', 'general/newstest2017.encs.cs'),
  },
  'news-zh': {
    from: 'zh',
    to: 'en',
    read: (data) => zip(data, 'general/newstest2017.zhen.zh', 'general/newstest2017.zhen.en'),
  },
  'train-news-de': { from: 'en', to: 'de', read: (data) => training(data, 'en-de/ntrex') },
  'train-help-de': {
    from: 'en',
    to: 'de',
    read: (data) => training(data, 'en-de/libreoffice-help'),
  },
  'train-news-cs': { from: 'en', to: 'cs', read: (data) => training(data, 'en-cs/ntrex') },
  'train-news-zh': { from: 'zh', to: 'en', read: (data) => training(data, 'zh-en/ntrex') },
};

/** Each sentence is a paragraph, so the structure gives no hint. */
export const asDocument = (sentences: readonly string[]): string => sentences.join('\n\n');

/** The pairs that are one sentence on each side, so that their right alignment is known. */
export async function singleSentences(
  rows: readonly Texts[],
  { from, to }: LanguagePair,
): Promise<Texts[]> {
  const [sources, targets] = await Promise.all(
    [from, to].map(async (language, side) => {
      const bytes = Buffer.from(asDocument(rows.map((row) => row[side]!)));
      const { segments } = await readDocument({ name: 'all.txt', bytes }, { from: language });
      return new Set(segments.map(({ source }) => source.text));
    }),
  );
  return rows.filter(([source, target]) => sources!.has(source) && targets!.has(target));
}

/** Joins, splits or drops a tenth of the sentences, on either side. Gives the two documents and their pairs. */
export function disturb(
  rows: readonly Texts[],
  seed: number,
): { sides: [string[], string[]]; pairs: Texts[] } {
  const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const sides: [string[], string[]] = [[], []];
  const pairs: Texts[] = [];
  for (let at = 0; at < rows.length; at++) {
    const parts = rows[at]!.map((text) => [text]);
    const [side, other] = random() < 0.5 ? [0, 1] : [1, 0];
    const change = random() < 0.1 ? Math.floor(3 * random()) : -1;
    const text = rows[at]![side]!;
    if (change === 0) parts[side] = [];
    else if (change === 1 && rows[at + 1]) {
      const next = rows[++at]!;
      parts[side] = [`${text.replace(/[\p{P}\s]+$/u, '')}, ${next[side]}`];
      parts[other]!.push(next[other]!);
    } else if (change === 2) {
      const cuts = Array.from(text.matchAll(/(?<=\p{L})[ ，](?=\p{L})/gu), ({ index }) => index);
      const cut = cuts[Math.floor((0.25 + random() / 2) * cuts.length)];
      if (cut) parts[side] = [`${text.slice(0, cut)}.`, text.slice(cut + 1)];
    }
    parts.forEach((own, index) => sides[index]!.push(...own));
    if (parts[side]!.length > 0) pairs.push([parts[0]!.join(' '), parts[1]!.join(' ')]);
  }
  return { sides, pairs };
}
