import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { DocumentFile, DocumentSegment } from '../../src-main/formats/documents/document.ts';
import { readDocument } from '../../src-main/formats/documents/index.ts';
import { withoutMarkup } from '../../src-main/formats/documents/markup/layer.ts';
import { messageOf } from '../../src-main/platform/errors.ts';
import { fromInlines, type Inline, type Segment } from '../../src-main/text/segment.ts';
import { damaged, outcomeOf } from './damage.ts';
import { drafted, exported, inCapitals, samplesIn } from './samples.ts';
import { skeletonOf } from './skeleton.ts';

const FOLDERS =
  'docx pptx xlsx odt html markdown po srt xliff-1.2 xliff-2 sdlxliff sdlppx mqxliff mxliff';
const AWKWARD = 'A & B < C "d" ]]> *e* \\n _x0041_';

/** The tags from last to first, each pair around a word of its own. */
function reversed({ tags }: Segment, index: number): Segment {
  const moved = tags
    .filter(({ kind }) => kind !== 'close')
    .reverse()
    .flatMap(({ kind, id }): Inline[] =>
      kind === 'empty'
        ? [{ kind, id }, ' und ']
        : [{ kind, id }, 'mit', { kind: 'close', id }, ' '],
    );
  return fromInlines([`Satz ${index} ${AWKWARD} `, ...moved, 'Ende.']);
}

/** The translations that a file holds: in a monolingual one, its text. Markup within it is text. */
async function targetsOf(file: DocumentFile): Promise<Segment[]> {
  const { bilingual, segments } = await readDocument(file, { from: 'en', markup: false });
  return segments.flatMap(({ source, target, locked }) =>
    locked ? [] : ((bilingual ? target : source) ?? []),
  );
}

/** Sentences may part at other places, and a note moves with its tag: so letters are counted. */
async function assertHolds(
  file: DocumentFile,
  segments: readonly DocumentSegment[],
): Promise<void> {
  const letters = (all: readonly Segment[]): string =>
    all.map(({ text }) => text.replace(/[^\p{L}&<>"*\\]/gu, '')).join('');
  const written = withoutMarkup(segments).flatMap(({ target, locked }) =>
    locked ? [] : (target ?? []),
  );
  assert.deepEqual(difference([...letters(written)], [...letters(await targetsOf(file))]), []);
}

function difference(before: readonly string[], after: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const fact of before) counts.set(fact, (counts.get(fact) ?? 0) - 1);
  for (const fact of after) counts.set(fact, (counts.get(fact) ?? 0) + 1);
  return [...counts].filter(([, count]) => count !== 0).map(([fact, count]) => `${count} ${fact}`);
}

const RULES: Record<
  string,
  (file: DocumentFile, segments: readonly DocumentSegment[]) => Promise<void>
> = {
  async untouched(file, segments) {
    assert.ok(Buffer.from((await exported(file, segments)).bytes).equals(file.bytes));
  },
  async capitals(file, segments) {
    const translated = drafted(segments, inCapitals);
    const result = await exported(file, translated);
    await assertHolds(result, translated);
    assert.deepEqual(difference(await skeletonOf(file), await skeletonOf(result)), []);
  },
  async moved(file, segments) {
    const translated = drafted(segments, reversed);
    await assertHolds(await exported(file, translated), translated);
  },
};

/** Prints, for each format, how many of its samples keep each of the three promises. */
export async function checkContract(formats: string): Promise<void> {
  const rows = await Array.fromAsync(FOLDERS.split(' '), async (folder) => {
    const row: Record<string, number> = { files: 0, segments: 0 };
    for (const { path, ...file } of samplesIn(join(formats, folder))) {
      row.files!++;
      for (const [rule, check] of Object.entries(RULES)) {
        row[rule] ??= 0;
        try {
          const { segments } = await readDocument(file, { from: 'en' });
          if (rule === 'untouched') row.segments! += segments.length;
          await check(file, segments);
          row[rule]++;
        } catch (error) {
          process.exitCode = 1;
          console.log(`${folder}/${path}, ${rule}: ${messageOf(error).slice(0, 700)}`);
        }
      }
    }
    return [folder, row];
  });
  console.table(Object.fromEntries(rows));
}

/** Prints what becomes of 25 damaged copies of each sample. A crash ends the run. */
export async function checkDamaged(formats: string): Promise<void> {
  const counts = { exported: 0, unreadable: 0, unwritable: 0 };
  for (const file of FOLDERS.split(' ').flatMap((folder) => samplesIn(join(formats, folder)))) {
    for (let seed = 0; seed < 25; seed++) counts[await outcomeOf(await damaged(file, seed))]++;
  }
  console.table({ 'damaged copies': counts });
}
