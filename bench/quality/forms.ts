/**
 * 200 model-labelled sentences in which the term differs from the usual word in gender, or stands
 * in an oblique case, or in another number. They are a test set: tune nothing on them.
 */
import { join } from 'node:path';
import { CONTRACTIONS } from '../../src-main/languages/german/determiners.ts';
import { share } from '../figures.ts';
import { linesOf, type TestRow } from '../test-sets.ts';

export interface FormRow extends Pick<TestRow, 'src' | 'terms'> {
  readonly change: string;
  /** Noun phrases, of which one must stand in the output. `*en` is any adjective in -en. */
  readonly accepted: readonly string[];
}

export function readFormRows(): FormRow[] {
  return linesOf(join(import.meta.dirname, 'forms.tsv'))
    .slice(1)
    .map((line) => {
      const [src = '', term = '', tgt = '', , change = '', accepted = ''] = line.split('\t');
      return { src, terms: [{ src: term, tgt }], change, accepted: accepted.split('/') };
    });
}

/** "im" counts as "in dem". A term inside a compound does not count. */
export function hasRightForm(text: string, { accepted }: Pick<FormRow, 'accepted'>): boolean {
  const words = (text.toLowerCase().match(/[\p{L}-]+|\S/gu) ?? []).map(
    (word) => CONTRACTIONS.get(word) ?? word,
  );
  return accepted.some((phrase) =>
    new RegExp(` ${phrase.replaceAll('*', '\\p{L}+')} `, 'iu').test(` ${words.join(' ')} `),
  );
}

export function describeForms(texts: readonly string[], rows: readonly FormRow[]): string {
  const right = new Set(rows.filter((row, at) => hasRightForm(texts[at]!, row)));
  const kinds = [...Map.groupBy(rows, ({ change }) => change)].map(
    ([change, own]) => `${change} ${own.filter((row) => right.has(row)).length} of ${own.length}`,
  );
  return `right form and article ${share(right.size, rows.length)}; ${kinds.join(', ')}`;
}
