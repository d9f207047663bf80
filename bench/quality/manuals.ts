/**
 * 150 model-written sentences of manuals, with terms and references. They are a test set: they were
 * written before the training pairs, and no pair that resembles one is trained on.
 */
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { share } from '../figures.ts';
import { linesOf, type TestRow } from '../test-sets.ts';

const table = (name: string): string[][] =>
  linesOf(join(import.meta.dirname, name))
    .slice(1)
    .map((line) => line.split('\t'));

export function readManualRows(): TestRow[] {
  return table('manuals.tsv').map(([src = '', terms = '', ref = '']) => ({
    src,
    ref,
    terms: [...terms.matchAll(/([^;=]+)=([^;]+)/g)].map(([, src = '', tgt = '']) => ({ src, tgt })),
  }));
}

/** Names a draft, so that a label is never taken for another draft's. */
const keyOf = (src: string, text: string): string => hash('sha1', `${src}\n${text}`).slice(0, 8);

/**
 * Counts the drafts by their model-labelled need: `none`, a `light` edit (at most two words, and a third of them) or a
 * `rewrite`. Drafts without a label are listed with their keys.
 */
export function describeManuals(texts: readonly string[], rows: readonly TestRow[]): string {
  const labels = new Map(table('manuals-labels.tsv') as [string, string][]);
  const drafts = rows.map(({ src, ref }, at) => {
    const [text, key] = [texts[at]!, keyOf(src, texts[at]!)];
    return { line: `${key}\t${src}\t${text}`, label: text === ref ? 'none' : labels.get(key) };
  });
  const having = (label?: string): string[] =>
    drafts.filter((each) => each.label === label).map(({ line }) => line);
  const counts = ['none', 'light', 'rewrite'].map((label) => `${label} ${having(label).length}`);
  const usable = share(having('none').length + having('light').length, rows.length);
  return [`at most a light edit ${usable}; ${counts.join(', ')}`, ...having()].join('\n');
}
