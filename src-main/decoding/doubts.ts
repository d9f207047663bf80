import type { Rendering } from './rendering.ts';

const countSentenceEnds = (text: string): number =>
  text.match(/\p{L}{4}[.!?]["“”']?\s/gu)?.length ?? 0;

/** A constraint that finds no place ends up after the full stop, with invented words around it. */
export function hasTackedOn(source: string, { text, anchors }: Rendering): boolean {
  const last = anchors.at(-1)?.target.start ?? 0;
  return countSentenceEnds(text.slice(0, last)) > countSentenceEnds(source);
}

export const loops = (text: string): boolean => /(\p{L}.{2,40}?)\1\1/u.test(text);

const doubles = (text: string): boolean => /(?<!\p{L})(\p{Lu}\p{L}{3,})[ -]\1(?!\p{L})/u.test(text);

/** "Befehl Befehl", where the source says no word twice in a row. */
export function stutters(source: string, { text }: Rendering): boolean {
  return doubles(text) && !/(?<!\p{L})(\p{L}{3,})\P{L}{1,3}\1/iu.test(source);
}

/** Six small words in a row are no name, and no two languages share them by chance. */
export function isLeftUntranslated(source: string, { text }: Rendering): boolean {
  const runs = source.matchAll(/(?<!\S)(?=((?:\p{Ll}+,? ){5}\p{Ll}+))/gu);
  return [...runs].some(([, run]) => text.includes(run!));
}

/** Why a translator should look twice at the translation of a passage. */
export function findDoubts(source: string, rendering: Rendering): string[] {
  const { text } = rendering;
  const doubts: [boolean, string][] = [
    [
      hasTackedOn(source, rendering),
      'A term found no place in the sentence and was added at the end.',
    ],
    [rendering.clashes ?? false, 'A term may not agree with its article or adjective.'],
    [isLeftUntranslated(source, rendering), 'Part of the source was left untranslated.'],
    [
      (loops(text) && !loops(source)) || stutters(source, rendering),
      'The translation repeats itself.',
    ],
    [source.length > 40 && text.length < source.length * 0.6, 'Part of the source may be missing.'],
  ];
  return doubts.filter(([applies]) => applies).map(([, doubt]) => doubt);
}
