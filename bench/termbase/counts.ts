import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { LOSSLESS_FORMATS } from '../../src-main/formats/termbases/export-formats.ts';
import { messageOf } from '../../src-main/platform/errors.ts';
import { openDatabase, type Database } from '../../src-main/store/database.ts';
import { eachConcept, facetCounts } from '../../src-main/store/termbase/concepts.ts';
import { referenceObjects } from '../../src-main/store/termbase/references.ts';
import { canonicalLanguage } from '../../src-main/text/language.ts';
import { exportTermbase } from '../../src-main/workbench/termbases/export.ts';
import { importInto } from '../../src-main/workbench/termbases/import.ts';

const FOLDERS = ['tbx-iate', 'tbx-ltac', 'tbx-microsoft', 'tbx-tools', 'multiterm-xml'];
const LARGEST_ROUND_TRIP = 20_000;

const conceptsOf = (db: Database): unknown => Array.from(eachConcept(db), (x) => x.concept);

const referencesOf = (db: Database): unknown =>
  new Set(
    referenceObjects(db).flatMap(({ type, id, items }) =>
      items.map((x) => [type, id, x.name, x.value].join()),
    ),
  );

async function lossyFormats(db: Database, scratch: string): Promise<string[]> {
  const lossy: string[] = [];
  for (const format of LOSSLESS_FORMATS) {
    const [path, copy] = [join(scratch, `round-trip.${format}`), openDatabase(':memory:')];
    await exportTermbase(db, path, format);
    await importInto(copy, path);
    if (!isDeepStrictEqual(conceptsOf(copy), conceptsOf(db))) lossy.push(`${format} round trip`);
    if (format.startsWith('tbx') && !isDeepStrictEqual(referencesOf(copy), referencesOf(db)))
      lossy.push(`${format} header or back matter`);
    copy.close();
  }
  return lossy;
}

/** What differs from one row of an EXPECTED.tsv, whose counts of terms include the empty ones. */
async function differences(folder: string, row: string[], scratch: string): Promise<string[]> {
  const [file = '', xml = '', , , concepts, terms, empty, byLanguage = ''] = row;
  const db = openDatabase(':memory:');
  try {
    const report = await importInto(db, join(folder, file));
    const stored = new Map(facetCounts(db, 'language').map(({ value, count }) => [value, count]));
    const missing = byLanguage.split(' ').map((part) => {
      const [code = '', count] = part.split('=');
      return Number(count) - (stored.get(canonicalLanguage(code) ?? code) ?? 0);
    });
    const checks = {
      concepts: report.concepts === Number(concepts),
      terms: report.terms + report.skipped === Number(terms),
      skipped: report.skipped === Number(empty),
      languages: Math.min(...missing) >= 0 && missing.reduce((a, b) => a + b) === Number(empty),
    };
    return [
      ...Object.entries(checks).flatMap(([name, isEqual]) => (isEqual ? [] : name)),
      ...(report.terms <= LARGEST_ROUND_TRIP ? await lossyFormats(db, scratch) : []),
    ];
  } catch (error) {
    const line = /^not well-formed.*line (\d+)/.exec(xml)?.[1];
    return line && messageOf(error).includes(`line ${line}:`) ? [] : [messageOf(error)];
  } finally {
    db.close();
  }
}

/** Imports every sample, compares its counts, and takes it through every export format. */
export async function checkCounts(formats: string, scratch: string): Promise<void> {
  for (const name of FOLDERS) {
    const folder = join(formats, name);
    const lines = readFileSync(join(folder, 'EXPECTED.tsv'), 'utf8').split('\n').slice(1);
    const rows = lines.filter(Boolean).map((line) => line.split('\t'));
    let equal = 0;
    for (const row of rows) {
      const faults = await differences(folder, row, scratch);
      if (faults.length === 0) equal++;
      else console.log(`  ${row[0]}: ${faults.join(', ')}`);
    }
    console.log(`${name}: ${equal} of ${rows.length} files as expected`);
    if (equal < rows.length) process.exitCode = 1;
  }
}
