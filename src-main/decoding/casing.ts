import { isCapitalised } from '../languages/letters.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { spanOf } from '../text/splice.ts';
import { type Rendering, rewrite } from './rendering.ts';

/** "defekte Armatur" may open a sentence with a capital; "pH-Wert" and "iPhone" may not. */
export function capitalised(text: string): string {
  return text.replace(/^(?!ß)\p{Ll}(?!\p{Ll}*\p{Lu})/u, (first) => first.toUpperCase());
}

/** Text in capitals, as against a short acronym. */
export function isShouted(text: string): boolean {
  const keepsOffsets = text.toLowerCase().length === text.length;
  return keepsOffsets && !/\p{Ll}/u.test(text) && /\p{Lu}{4}.*\p{Lu}/u.test(text);
}

/** The model knows little of text in capitals, so it reads such text small. */
export function readable(text: string): string {
  return isShouted(text) ? capitalised(text.toLowerCase()) : text;
}

/** Gives a translation its source's capitals: all, or the first. `spared` spans stay as they are. */
export function followCase(
  source: string,
  rendering: Rendering,
  spared: readonly Span[],
): Rendering {
  const shouts = isShouted(source);
  if (!shouts && !isCapitalised(source)) return rendering;
  const words = [...rendering.text.matchAll(shouts ? /\p{L}+/gu : /^\p{L}+/gu)]
    .map((word) => ({
      ...spanOf(word),
      text: shouts ? word[0].toUpperCase() : capitalised(word[0]),
    }))
    .filter((word) => !spared.some((span) => overlaps(span, word)));
  return rewrite(rendering, words);
}
