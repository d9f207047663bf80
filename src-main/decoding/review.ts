/** Reads somebody's translation against its source, to find what it leaves out. */
import { plainSegment } from '../text/segment.ts';
import type { Decoder } from './decoder.ts';
import { findWarnings } from './output/warnings.ts';
import { rankTexts } from './ranking.ts';
import type { Translation, TranslationRequest } from './translator.ts';

export async function reviewTranslation(
  decoder: Decoder,
  { source: { text }, urgent }: TranslationRequest,
  target: string,
): Promise<Translation> {
  const options = {
    ...decoder,
    prefix: '',
    keep: [],
    suffix: '',
    alternatives: 0,
    urgent,
    bannedWords: [],
    aligns: false,
  };
  const [read] = await rankTexts(options, { text, terms: [], placeholders: [] }, [target]);
  const warnings = findWarnings(text, read!, decoder.pair).filter(
    ({ kind }) => kind === 'omission',
  );
  return { target: plainSegment(target), warnings, doubts: warnings.map(({ message }) => message) };
}
