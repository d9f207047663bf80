import { extname } from 'node:path';
import { checkTerms } from '../../checks/terms.ts';
import { patchTmx, type Patch } from '../../formats/memories/tmx-patch.ts';
import { InputError } from '../../platform/errors.ts';
import { writeAtomically } from '../../platform/files.ts';
import { recogniseTerms } from '../../terms/recognise.ts';
import type { TermSource } from '../../terms/source.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';
import { exportDocument, openDocument } from '../documents.ts';
import type { Controls } from '../projects/slices.ts';
import type { ReadSegment } from '../reports/bilingual.ts';
import { repairAll } from './batch.ts';
import type { Assistant, Bitext } from './bitext.ts';
import type { Repair } from './repair.ts';

/** A translation in a file that does not keep to the termbases. */
export interface FaultySegment extends Pick<ReadSegment, 'id' | 'language' | 'locked'> {
  readonly bitext: Bitext;
}

export interface SegmentRepair extends FaultySegment, Repair {
  /** The source terms that are still missing or forbidden. */
  readonly open: readonly string[];
}

/** The translations that lack an enforced term or hold a forbidden one, locked ones included. */
export function faultySegments(
  segments: readonly ReadSegment[],
  termbases: readonly TermSource[],
  pair: LanguagePair,
): FaultySegment[] {
  return segments.flatMap(({ id, language, source, target, locked }) => {
    if (!target?.text.trim()) return [];
    const bitext = { source, target, terms: recogniseTerms(source.text, termbases, pair) };
    return checkTerms({ ...bitext, pair }).length > 0 ? [{ id, language, locked, bitext }] : [];
  });
}

/** Repairs the terms of each of the segments, in their order. The caller leaves out the locked ones. */
export async function repairSegments(
  assistant: Assistant,
  faulty: readonly FaultySegment[],
  { plainOnly, ...controls }: Controls & { readonly plainOnly: boolean },
): Promise<SegmentRepair[]> {
  const repairs = await repairAll(
    assistant,
    faulty.map(({ bitext }) => ({ bitext, plainOnly, only: () => true })),
    controls,
  );
  return faulty.map((segment, index) => {
    const repair = repairs[index]!;
    const { source, terms } = segment.bitext;
    const left = checkTerms({ source, terms, target: repair.target, pair: assistant.pair });
    const open = terms.filter(({ start, end }) =>
      left.some((fault) => fault.source?.start === start && fault.source.end === end),
    );
    return { ...segment, ...repair, open: [...new Set(open.map(({ term }) => term))] };
  });
}

/** Refuses, before any work is done, a name that the repaired copy could not have. */
export function requireCopyName(path: string, out: string): void {
  const extension = extname(path).toLowerCase();
  const names = extension === '.sdlppx' ? [extension, '.sdlrpx'] : [extension];
  if (!names.includes(extname(out).toLowerCase())) {
    throw new InputError(
      out,
      `the copy has the format of the original, so its name must end in ${extension}`,
    );
  }
}

/** Writes a copy of a bilingual file or a TMX in which only the repaired targets differ. */
export async function writeRepairs(
  path: string,
  out: string,
  repairs: readonly SegmentRepair[],
  pair: LanguagePair,
): Promise<void> {
  const made = repairs.filter(({ repaired }) => repaired.length > 0);
  if (extname(path).toLowerCase() === '.tmx') {
    const patches = made.map(({ id, language = pair.to, bitext, target }): [number, Patch] => [
      Number(id),
      { language, before: bitext.target.text, after: target },
    ]);
    return writeAtomically(out, patchTmx(path, new Map(patches)));
  }
  const targets = new Map<string, Segment>(made.map(({ id, target }) => [id, target]));
  const { file, document } = await openDocument(path, pair);
  const segments = document.segments.map((each) => ({
    ...each,
    target: targets.get(each.id) ?? each.target,
  }));
  await exportDocument(file, segments, out, { to: pair.to, sourcePath: path });
}
