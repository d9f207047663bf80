import { languageOf } from '../../languages/registry.ts';
import { spanOf } from '../../text/splice.ts';
import type { DecodingOptions } from '../options.ts';
import { type AlignedText, isFreeText, rewrite } from './aligned-text.ts';

/** The gap before a high mark that ends a clause, and the gaps inside guillemets. */
const GAP = /(?<=[\p{L}\p{N}%)»"]) ?(?=[?!;:]+(?: |$)|»)|(?<=«) ?(?=\S)/gu;

/** Writes the no-break spaces of a language that has them. A model knows only the plain space. */
export function spaceHighMarks<Text extends AlignedText>(
  { pair, prefix }: Pick<DecodingOptions, 'pair' | 'prefix'>,
  translation: Text,
): Text {
  if (!languageOf(pair.to).spacesHighMarks) return translation;
  const gaps = [...translation.text.matchAll(GAP)]
    .map((gap) => ({ ...spanOf(gap), text: '\u00a0' }))
    .filter((gap) => isFreeText(translation, prefix, gap));
  return rewrite(translation, gaps);
}
