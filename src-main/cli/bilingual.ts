import { InputError } from '../platform/errors.ts';
import type { LanguagePair } from '../text/language.ts';
import { readSegments, type ReadSegment } from '../workbench/reports/bilingual.ts';
import { givenLanguages } from './arguments.ts';
import { say } from './output.ts';
import { reportReading } from './reading.ts';

/** A file that holds translations, in the languages of `--from` and `--to` or else in its own. */
export async function readBilingual(
  path: string,
  flags: Partial<LanguagePair>,
): Promise<{ pair: LanguagePair; segments: readonly ReadSegment[] }> {
  const given = givenLanguages(flags);
  const file = await readSegments(path, given);
  const { bilingual, from, to, segments } = file;
  if (!bilingual)
    throw new InputError(path, 'it holds no translations; give a bilingual file, such as XLIFF');
  reportReading(path, file, given);
  if (!to) throw new InputError(path, 'it does not name its target language; give it with --to');
  if (!from) say(`${path}: it does not name its source language; English is assumed`);
  return { pair: { from: from ?? 'en', to }, segments };
}
