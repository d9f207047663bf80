import { InputError } from '../../platform/errors.ts';
import type { DocumentFile } from '../documents/document.ts';
import { readDocument } from '../documents/index.ts';
import { decodeXml } from '../xml.ts';
import { CONTEXT_ID_PROPERTY, type Entry, type ImportOptions } from './unit.ts';

export const UNCONFIRMED = 'the translation is not confirmed';

/** The translations of a bilingual file. Those that are not confirmed are skipped, unless `drafts` is set. */
export async function readBilingualUnits(
  file: DocumentFile,
  options: ImportOptions,
): Promise<Entry[]> {
  const assumed = options.from ?? 'en';
  const {
    bilingual,
    format,
    from = assumed,
    to = options.to,
    segments,
  } = await readDocument(file, { from: assumed });
  if (!bilingual)
    throw new InputError(file.name, 'it holds one language only; align it with its translation');
  // Many programs write XLIFF without any states, and then a target is all that marks a translation.
  const isStateless =
    format.startsWith('XLIFF') &&
    !/\s(state|approved)\s*=/.test(decodeXml(file.bytes, file.name).text);
  return segments.flatMap(({ source, target, state, contextId: value }, at): Entry | [] => {
    if (!source.text.trim() || !target?.text.trim()) return [];
    const place = `segment ${at + 1}`;
    if (state === 'draft' && !options.drafts) {
      if (!isStateless) return { skipped: UNCONFIRMED, place };
      if (source.text === target.text)
        return { skipped: 'the translation is a copy of the source', place };
    }
    if (!to)
      throw new InputError(file.name, 'it does not name its target language; give it with --to');
    if (from === to)
      throw new InputError(file.name, `it names ${to} as the language of both source and target`);
    const sourceAt = (index: number): string => segments[index]?.source.text ?? '';
    return {
      texts: [
        { language: from, segment: source },
        { language: to, segment: target },
      ],
      context: { before: sourceAt(at - 1), after: sourceAt(at + 1) },
      extra: value === undefined ? undefined : { fields: [{ type: CONTEXT_ID_PROPERTY, value }] },
    };
  });
}
