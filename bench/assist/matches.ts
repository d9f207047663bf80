import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeXML } from 'entities';
import { openDatabase } from '../../src-main/store/database.ts';
import { addUnits } from '../../src-main/store/memory/units.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { tokenise } from '../../src-main/text/words.ts';
import { repairMatch } from '../../src-main/workbench/assist/match-repair.ts';
import { findMatches, type Match } from '../../src-main/workbench/memories/matches.ts';
import type { TestRow } from '../test-sets.ts';
import { originalOf, PAIR, sum, wordEdits, type Simulation } from './simulation.ts';

function rowsOf(data: string, file: string): TestRow[] {
  const plain = (text: string): string => decodeXML(text.replace(/<\/?\w+\/?>/g, '')).trim();
  return readFileSync(join(data, 'eval', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as TestRow)
    .map((row) => ({ ...row, src: plain(row.src), ref: plain(row.ref), terms: [] }));
}

/** Each row with its best match of 75% to 94% among the other rows: one that has other words. */
function withMatches(
  rows: readonly TestRow[],
  isWanted: (row: TestRow) => boolean,
): { row: TestRow; match: Match }[] {
  const db = openDatabase('');
  const textsOf = ({ src, ref }: TestRow) => [
    { language: PAIR.from, segment: plainSegment(src) },
    { language: PAIR.to, segment: plainSegment(ref) },
  ];
  addUnits(
    db,
    rows.map((row) => ({ texts: textsOf(row) })),
  );
  const pairs = rows.filter(isWanted).flatMap((row) => {
    const query = { source: plainSegment(row.src), pair: PAIR, least: 75, limit: 20 };
    const match = findMatches([{ name: '', db }], query).find(({ percent }) => percent < 95);
    return match ? [{ row, match }] : [];
  });
  db.close();
  return pairs;
}

interface Result {
  /** From the raw match, the fresh translation and the repaired match. */
  readonly edits: readonly number[];
  readonly words: number;
}

function printRow(name: string, results: readonly Result[]): void {
  const words = sum(results.map((result) => result.words));
  const rates = [0, 1, 2].map((at) => (100 * sum(results.map(({ edits }) => edits[at]!))) / words);
  console.log(`| ${[name, results.length, ...rates.map((rate) => rate.toFixed(1))].join(' | ')} |`);
}

export async function repairedMatches({
  data,
  isTuning,
  assistant,
  show,
}: Simulation): Promise<void> {
  const sap = rowsOf(data, 'sap-term-ende/test.ende.jsonl');
  const sets: Record<string, ReturnType<typeof withMatches>> = isTuning
    ? {
        SAP: withMatches(
          sap.filter((row) => !row.in_wmt25),
          () => true,
        ),
        Salesforce: withMatches(rowsOf(data, 'salesforce-xml/dev.ende.jsonl'), () => true),
      }
    : {
        wmt25: withMatches(sap, (row) => row.in_wmt25 === true),
        ats: withMatches(rowsOf(data, 'ats-ende/test.ende.jsonl'), () => true),
      };
  console.log('Word edits to the reference, per 100 of its words');
  console.log(
    `| Set | Segments | Raw match | Fresh translation | Repaired match |\n|${' --- |'.repeat(5)}`,
  );
  const all: Result[] = [];
  for (const [name, pairs] of Object.entries(sets)) {
    const results = await Promise.all(
      pairs.map(async ({ row, match }) => {
        const original = originalOf(row);
        const texts = [
          match,
          await assistant.translate(original),
          await repairMatch(assistant, original, match),
        ].map(({ target }) => target.text);
        const edits = texts.map((text) => wordEdits(text, row.ref));
        show(edits.join(' '), match.source.text, row.src, texts[0]!, texts[2]!, row.ref);
        return { edits, words: tokenise(row.ref).length };
      }),
    );
    printRow(name, results);
    all.push(...results);
  }
  printRow('All', all);
}
