import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { DocumentFile, DocumentSegment } from '../../src-main/formats/documents/document.ts';
import { readDocument, withConversion } from '../../src-main/formats/documents/index.ts';
import { withoutMarkup } from '../../src-main/formats/documents/markup/layer.ts';
import { InputError, messageOf } from '../../src-main/platform/errors.ts';
import { damaged, outcomeOf } from './damage.ts';
import {
  columnsOf,
  drafted,
  exported,
  inCapitals,
  reversed,
  samplesIn,
  segmentsOf,
} from './samples.ts';
import { skeletonOf } from './skeleton.ts';

const FOLDERS =
  `docx pptx xlsx odt html markdown po srt xliff-1.2 xliff-2 sdlxliff sdlppx mqxliff mxliff
  idml odp ods pdf vtt csv docx-table xlsx-table android resx dita docbook its properties strings xcstrings
  yaml fluent`.split(/\s+/);

/** Text that XLIFF protects is a tag, and is text again if words have come beside it. */
const lettersOf = ({ target, tagLabels }: DocumentSegment, hasProtected: boolean): string =>
  [
    target?.text,
    ...(target?.tags ?? []).map(({ kind, id }) =>
      hasProtected && kind === 'empty' ? tagLabels[id] : '',
    ),
  ]
    .join('')
    .replace(/[^\p{L}&<>"*\\]/gu, '');

/**
 * Whether the file holds these translations, which in a monolingual one are its text. Sentences may
 * part at other places, and a note moves with its tag: so letters are counted.
 */
async function assertHolds(
  file: DocumentFile,
  source: DocumentFile,
  segments: readonly DocumentSegment[],
): Promise<void> {
  const letters = (all: readonly DocumentSegment[]): string[] => [
    ...all.map((x) => (x.locked ? '' : lettersOf(x, file.name.endsWith('.xlf')))).join(''),
  ];
  const options = {
    from: 'en',
    to: 'de',
    markup: false,
    columns: segments[0]?.place.columns ?? (false as const),
  };
  const { bilingual, keys = [], segments: literals } = await readDocument(source, options);
  // What is a setting is decided by the source, since capitals make words look like codes.
  const chosen = Object.fromEntries(keys.map(({ key, translated }) => [key, translated]));
  const read = (await readDocument(file, { ...options, keys: chosen })).segments;
  const written = withoutMarkup(segments);
  const asTargets = (all: readonly DocumentSegment[]): DocumentSegment[] =>
    bilingual ? [] : all.map((x) => ({ ...x, target: x.source }));
  // Markup that is in no segment stays, so both sides get what the other's source has.
  const expected = letters([...written, ...asTargets(literals)]);
  const found = letters([...(bilingual ? read : asTargets(read)), ...asTargets(written)]);
  assert.deepEqual(difference(expected, found), []);
}

function difference(before: readonly string[], after: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const fact of before) counts.set(fact, (counts.get(fact) ?? 0) - 1);
  for (const fact of after) counts.set(fact, (counts.get(fact) ?? 0) + 1);
  return [...counts].filter(([, count]) => count !== 0).map(([fact, count]) => `${count} ${fact}`);
}

/** In the other formats, an export changes escapes, quotation marks, styles or the plural forms. */
const HAS_SKELETON = /\.(?:docx|pptx|xlsx|od[tps]|html|md|po|srt|vtt|\w*xli?ff?|sdlppx)$/;

const RULES: Record<
  string,
  (file: DocumentFile, segments: readonly DocumentSegment[]) => Promise<void>
> = {
  async untouched(file, segments) {
    const { converted, bytes } = await withConversion(file);
    assert.ok(Buffer.from((await exported(file, segments)).bytes).equals(converted ?? bytes));
  },
  async capitals(file, segments) {
    const translated = drafted(segments, inCapitals);
    const result = await exported(file, translated);
    await assertHolds(result, file, translated);
    if (HAS_SKELETON.test(file.name) && !segments[0]?.place.columns)
      assert.deepEqual(difference(await skeletonOf(file), await skeletonOf(result)), []);
  },
  async moved(file, segments) {
    const translated = drafted(segments, reversed);
    await assertHolds(await exported(file, translated), file, translated);
  },
};

/** Prints, for each format, how many of its samples keep each of the three promises. */
export async function checkContract(formats: string): Promise<void> {
  const rows = await Array.fromAsync(FOLDERS, async (folder) => {
    const row: Record<string, number> = { files: 0, refused: 0, segments: 0 };
    for (const { path, ...file } of samplesIn(join(formats, folder))) {
      row.files!++;
      const segments = await segmentsOf(file, await columnsOf(file, folder)).catch(
        (error: unknown) => {
          if (!(error instanceof InputError)) throw error;
          console.log(`${folder}/${path}, refused: ${error.message}`);
        },
      );
      if (!segments) row.refused!++;
      row.segments! += segments?.length ?? 0;
      for (const [rule, check] of segments ? Object.entries(RULES) : []) {
        row[rule] ??= 0;
        try {
          await check(file, segments!);
          row[rule]++;
        } catch (error) {
          process.exitCode = 1;
          console.log(`${folder}/${path}, ${rule}: ${messageOf(error).slice(0, 700)}`);
        }
      }
    }
    return [folder, row] as const;
  });
  console.table(Object.fromEntries(rows.filter(([, { files }]) => files)));
}

const DAMAGED_COPIES = 200;
/** A damage is as likely to show a fault in a small file, and shows it sooner. */
const MAX_DAMAGED_BYTES = 100_000;

/** Prints, for each format, what becomes of damaged copies of its samples, which take turns. */
export async function checkDamaged(formats: string): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const folder of FOLDERS) {
    const samples = samplesIn(join(formats, folder)).filter(
      ({ bytes }) => bytes.length <= MAX_DAMAGED_BYTES,
    );
    if (samples.length === 0) continue;
    const columns = await Array.fromAsync(samples, (file) => columnsOf(file, folder));
    const row = (rows[folder] = { exported: 0, unreadable: 0, unwritable: 0, crashed: 0 });
    for (let seed = 0; seed < DAMAGED_COPIES; seed++) {
      const at = seed % samples.length;
      try {
        row[await outcomeOf(await damaged(samples[at]!, seed), columns[at])]++;
      } catch (error) {
        row.crashed++;
        process.exitCode = 1;
        console.log(`${folder}/${samples[at]!.path}, seed ${seed}:`, error);
      }
    }
  }
  console.table(rows);
}
