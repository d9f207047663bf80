import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { resourcePath } from '../platform/paths.ts';

/**
 * Lower-case words, each with a description of how it inflects. Words are kept spelt backwards and
 * sorted, so one binary search finds a word, its longest known ending and its rhymes, and loading
 * builds no index.
 */
export interface Lexicon {
  /** `drow<TAB>number of its description` */
  readonly lines: readonly string[];
  readonly descriptions: readonly string[];
}

function backwards(word: string): string {
  let result = '';
  for (let at = word.length - 1; at >= 0; at--) result += word[at];
  return result;
}

export function packLexicon(entries: ReadonlyMap<string, string>): Uint8Array {
  const descriptions = [...new Set(entries.values())].sort();
  const numbers = new Map(descriptions.map((description, index) => [description, index]));
  const lines = [...entries].map(([word, value]) => `${backwards(word)}\t${numbers.get(value)}`);
  return gzipSync(`${descriptions.join('\n')}\n\n${lines.sort().join('\n')}`, { level: 9 });
}

/** A lexicon of models/lexicons, read when it is first asked for. */
export function lazyLexicon(name: string): () => Lexicon {
  let lexicon: Lexicon | undefined;
  return () => {
    if (lexicon) return lexicon;
    const packed = readFileSync(resourcePath('models', 'lexicons', `${name}.txt.gz`));
    const [descriptions = '', lines = ''] = gunzipSync(packed).toString().split('\n\n');
    return (lexicon = { descriptions: descriptions.split('\n'), lines: lines.split('\n') });
  };
}

function firstNotBefore({ lines }: Lexicon, key: string): number {
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (lines[middle]! < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

function descriptionAt({ lines, descriptions }: Lexicon, index: number): string {
  const line = lines[index]!;
  return descriptions[Number(line.slice(line.indexOf('\t') + 1))]!;
}

export function lookUp(lexicon: Lexicon, word: string): string | undefined {
  const key = `${backwards(word)}\t`;
  const index = firstNotBefore(lexicon, key);
  return lexicon.lines[index]?.startsWith(key) ? descriptionAt(lexicon, index) : undefined;
}

/** The most final letters that the word has in common with any entry. */
export function sharedEnding(lexicon: Lexicon, word: string): number {
  const key = backwards(word);
  const index = firstNotBefore(lexicon, key);
  const shared = (line = ''): number => {
    let length = 0;
    while (length < key.length && key[length] === line[length]) length++;
    return length;
  };
  return Math.max(shared(lexicon.lines[index - 1]), shared(lexicon.lines[index]));
}

/** The descriptions of the entries with this ending: an even sample, if there are over `most`. */
export function rhymes(lexicon: Lexicon, ending: string, most: number): string[] {
  const key = backwards(ending);
  const start = firstNotBefore(lexicon, key);
  const count = firstNotBefore(lexicon, `${key}\uffff`) - start;
  const taken = Math.min(count, most);
  return Array.from({ length: taken }, (_, index) =>
    descriptionAt(lexicon, start + Math.floor((index * count) / taken)),
  );
}

/** How to get `form` from `word`: the letters to cut, then those to add. Bank, Bänke: `3änke`. */
export function describeEdit(word: string, form: string): string {
  let same = 0;
  while (same < word.length && word[same] === form[same]) same++;
  return `${word.length - same}${form.slice(same)}`;
}

/** Applies each of a comma-separated list of edits. Since they count from the end, a compound takes its head's. */
export function applyEdits(word: string, edits: string | undefined): string[] {
  if (!edits) return [];
  return edits.split(',').map((edit) => {
    const cut = parseInt(edit);
    const kept = word.slice(0, Math.max(0, word.length - cut));
    const added = edit.slice(cut > 9 ? 2 : 1);
    const lostCapital = kept === '' && word[0] !== word[0]?.toLowerCase();
    return lostCapital ? added.charAt(0).toUpperCase() + added.slice(1) : kept + added;
  });
}
