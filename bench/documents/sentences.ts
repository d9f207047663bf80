import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { sentenceSplitter } from '../../src-main/languages/sentences.ts';

interface Case {
  readonly input: string;
  readonly expected: readonly string[];
}

/** Each file is `NAME-LANGUAGE.json`. A case passes if all of its sentences are right. */
export function scoreSplitter(folder: string): void {
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  const rows = names.map((name) => {
    const language = /(\w+)\.json$/.exec(name)![1]!;
    const cases = JSON.parse(readFileSync(join(folder, name), 'utf8')) as Case[];
    const split = sentenceSplitter(language);
    const segmenter = new Intl.Segmenter(language, { granularity: 'sentence' });
    const failures = (sentencesOf: (text: string) => string[]): Case[] =>
      cases.filter(({ input, expected }) => !isDeepStrictEqual(sentencesOf(input), expected));

    const ours = failures((text) => split(text).map(({ start, end }) => text.slice(start, end)));
    const icu = failures((text) => [...segmenter.segment(text)].map((x) => x.segment.trim()));
    for (const { expected } of ours) console.log(`${name} misses: ${expected.join(' | ')}`);
    const { length } = cases;
    return [name, { cases: length, ours: length - ours.length, ICU: length - icu.length }];
  });
  console.table(Object.fromEntries(rows));
}
