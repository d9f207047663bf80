import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { resourcePath } from '../platform/paths.ts';

/**
 * Lower-case words, each with a description of how it inflects. Words are kept spelt backwards and
 * sorted, which packs them well, and are hashed from their last letter, so
 * that one pass over a compound finds every word that ends it.
 */
export interface Lexicon {
  /** Lines of `drow<TAB>number of its description`. */
  readonly text: string;
  /** Open addressing: the start of a line, or 0. */
  readonly slots: Uint32Array;
  readonly descriptions: readonly string[];
}

const TAB = 9;

const mix = (hash: number, letter: number): number => Math.imul(hash ^ letter, 0x9e3779b1) >>> 0;
const slotOf = (slots: Uint32Array, hash: number): number => (hash >>> 8) & (slots.length - 1);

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

function unpackLexicon(packed: Uint8Array): Lexicon {
  const text = `${gunzipSync(packed).toString()}\n`;
  const head = text.indexOf('\n\n');
  const starts: number[] = [];
  for (let at = head + 2; at < text.length; at = text.indexOf('\n', at) + 1) starts.push(at);
  const slots = new Uint32Array(2 ** Math.ceil(Math.log2(starts.length * 2)));
  for (const start of starts) {
    let hash = 0;
    for (let at = start; text.charCodeAt(at) !== TAB; at++) hash = mix(hash, text.charCodeAt(at));
    let slot = slotOf(slots, hash);
    while (slots[slot]) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = start;
  }
  return { text, slots, descriptions: text.slice(0, head).split('\n') };
}

/** A lexicon of models/lexicons, read when it is first asked for. */
export function lazyLexicon(name: string): () => Lexicon {
  let lexicon: Lexicon | undefined;
  return () =>
    (lexicon ??= unpackLexicon(readFileSync(resourcePath('models', 'lexicons', `${name}.txt.gz`))));
}

function descriptionAt({ text, descriptions }: Lexicon, line: number): string {
  const tab = text.indexOf('\t', line);
  return descriptions[Number(text.slice(tab + 1, text.indexOf('\n', tab)))]!;
}

/** The description of the last `size` letters of the word, given their hash. */
function probe(lexicon: Lexicon, word: string, size: number, hash: number): string | undefined {
  const { text, slots } = lexicon;
  for (let slot = slotOf(slots, hash); slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
    const line = slots[slot]!;
    let same = 0;
    while (same < size && text.charCodeAt(line + same) === word.charCodeAt(word.length - 1 - same))
      same++;
    if (same === size && text.charCodeAt(line + size) === TAB) return descriptionAt(lexicon, line);
  }
  return undefined;
}

export function lookUp(lexicon: Lexicon, word: string): string | undefined {
  let hash = 0;
  for (let at = word.length - 1; at >= 0; at--) hash = mix(hash, word.charCodeAt(at));
  return probe(lexicon, word, word.length, hash);
}

/** Each listed word that ends this one, itself included, the longest first. */
export function listedEndings(
  lexicon: Lexicon,
  word: string,
): { size: number; description: string }[] {
  const found = [];
  for (let size = 1, hash = 0; size <= word.length; size++) {
    hash = mix(hash, word.charCodeAt(word.length - size));
    const description = probe(lexicon, word, size, hash);
    if (description !== undefined) found.push({ size, description });
  }
  return found.reverse();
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
    const cut = parseInt(edit, 10);
    const kept = word.slice(0, Math.max(0, word.length - cut));
    const added = edit.slice(cut > 9 ? 2 : 1);
    const lostCapital = kept === '' && word[0] !== word[0]?.toLowerCase();
    return lostCapital ? added.charAt(0).toUpperCase() + added.slice(1) : kept + added;
  });
}
