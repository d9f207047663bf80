import { hasInnerCapital, isCapitalised } from '../../languages/letters.ts';
import { alignWords, type Alignment } from './alignment.ts';
import { spell, type Phrase } from './phrases.ts';
import type { Word } from './words.ts';

// Three kinds of evidence pair a source phrase with a target phrase. The first two are Lingua
// Custodia's (WMT 2023): words that stand unchanged on both sides, and a whole short segment that
// recurs within longer ones. The third is word alignment, which finds all the rest.

export interface TextPair {
  readonly source: string;
  readonly target: string;
}

export interface Side {
  readonly words: readonly Word[];
  readonly phrases: readonly Phrase[];
}

export interface Unit {
  readonly pair: TextPair;
  readonly sides: readonly [Side, Side];
}

export type Link = readonly [Pick<Phrase, 'key' | 'words'>, Pick<Phrase, 'key' | 'words'>];

const LONGEST_RUN = 5;

const isContent = ({ kind }: Word): boolean => kind !== 'stop';

/** Names and codes: the longest runs of up to five words, mostly content, that both sides spell alike. */
function unchanged({ sides: [source, target], pair }: Unit): Link[] {
  if (pair.source === pair.target) return [];
  const links: Link[] = [];
  const other = ` ${spell(target.words)} `;
  for (let start = 0; start < source.words.length; start++) {
    let end = start;
    const grows = (): boolean =>
      (end === start || source.words[end]!.gap !== undefined) &&
      other.includes(` ${spell(source.words.slice(start, end + 1))} `);
    while (end < source.words.length && end - start < LONGEST_RUN && grows()) end++;
    const run = source.words.slice(start, end);
    const words = run.slice(run.findIndex(isContent), run.findLastIndex(isContent) + 1);
    const named = words.some(
      ({ text, opens }) => hasInnerCapital(text) || (isCapitalised(text) && !opens),
    );
    if (words.length > 1 && named && words.filter(isContent).length * 2 > words.length) {
      const phrase = { key: `=${spell(words)}`, words };
      links.push([phrase, phrase]);
    }
    start = Math.max(start, end - 1);
  }
  return links;
}

/** The phrase that is the whole of a heading or a label. */
function entire({ words, phrases }: Side): Phrase | undefined {
  return phrases.find((phrase) => phrase.words.length === words.length);
}

/** Pairs of phrases whose words are aligned with each other, and with nothing else. */
function aligned({ sides: [source, target] }: Unit, { ofSource, ofTarget }: Alignment): Link[] {
  const ranks = ({ words }: Side, phrase: Phrase): number[] => {
    const first = words.slice(0, phrase.start).filter(isContent).length;
    return phrase.words.map((_, index) => first + index);
  };
  const targets = target.phrases.map((phrase) => ({ phrase, own: ranks(target, phrase) }));
  return source.phrases.flatMap((phrase) => {
    const own = ranks(source, phrase);
    const fits = ({ own: theirs }: { own: number[] }): boolean =>
      own.every((i) => theirs.includes(ofSource[i]!)) &&
      theirs.every((j) => own.includes(ofTarget[j]!)) &&
      // The next word may be part of the same compound: "state" alone is not "Mitgliedstaat".
      ![own[0]! - 1, own.at(-1)! + 1].some(
        (i) => theirs.includes(ofSource[i]!) && !ofTarget.includes(i),
      ) &&
      ![theirs[0]! - 1, theirs.at(-1)! + 1].some(
        (j) => own.includes(ofTarget[j]!) && !ofSource.includes(j),
      );
    const match = targets.findLast(fits);
    return match ? [[phrase, match.phrase] as const] : [];
  });
}

/** For each unit, the pairs of its phrases that translate each other. A pair may be listed twice. */
export function linkPhrases(units: readonly Unit[]): Link[][] {
  const keysOf = ({ words }: Side): string[] => words.filter(isContent).map(({ key }) => key);
  const alignments = alignWords(units.map(({ sides }) => [keysOf(sides[0]), keysOf(sides[1])]));
  const labels = new Map<string, string>();
  for (const { sides } of units) {
    const [source, target] = sides.map(entire);
    if (source && target) labels.set(source.key, target.key);
  }
  const labelled = ({ sides: [source, target] }: Unit): Link[] =>
    source.phrases.flatMap((phrase) => {
      const match =
        labels.has(phrase.key) && target.phrases.find(({ key }) => key === labels.get(phrase.key));
      return match ? [[phrase, match] as const] : [];
    });

  return units.map((unit, index) => [
    ...unchanged(unit),
    ...labelled(unit),
    ...aligned(unit, alignments[index]!),
  ]);
}
