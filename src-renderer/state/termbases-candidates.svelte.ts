import type { Input } from '../../src-main/api/messages.ts';
import type { Term } from '../../src-main/terms/concept.ts';
import { withProcessStatus } from '../../src-main/terms/process-status.ts';
import type { LanguagePair } from '../../src-main/text/language.ts';
import type { Candidate } from '../../src-main/workbench/termbases/candidates.ts';
import { call } from './bridge.svelte.ts';
import { chooseFiles } from './files.ts';
import { addConcept, setUndone } from './termbases.svelte.ts';

export interface ReviewRow {
  readonly candidate: Candidate;
  /** The terms, with the user's corrections. */
  source: string;
  target: string;
  verdict?: 'accepted' | 'rejected' | undefined;
  /** The edit that added it. */
  edit?: number | null;
}

export interface Review {
  readonly termbaseId: string;
  /** Where the candidates come from. */
  readonly name: string;
  readonly pair: LanguagePair;
  readonly rows: ReviewRow[];
  index: number;
}

/** The candidates under review, by termbase. Each verdict is stored at once. */
export const reviews = $state<Record<string, Review>>({});

export async function extract(input: Input<'termbases.extract'>, name: string): Promise<void> {
  const candidates = await call('termbases.extract', input);
  const rows = candidates.map((x) => ({ candidate: x, source: x.source, target: x.target }));
  reviews[input.id] = { termbaseId: input.id, name, pair: input.pair, rows, index: 0 };
}

export async function extractFromFile(id: string, pair: LanguagePair): Promise<void> {
  const extensions = [...(await call('projects.extensions')).map((x) => x.slice(1)), 'tmx'];
  const [file] = await chooseFiles('Extract terms', [
    { name: 'Documents and memories', extensions },
  ]);
  if (file) await extract({ id, pair, from: { file } }, file.name);
}

export const listMemories = (): Promise<{ id: string; name: string }[]> => call('memories.list');

/** Returns a row its verdict, after taking back the one that it had. */
export async function setVerdict(
  review: Review,
  row: ReviewRow,
  verdict: ReviewRow['verdict'],
): Promise<void> {
  const { termbaseId: id, pair, name } = review;
  const { source: text, example, partOfSpeech } = row.candidate;
  const reject = (rejected: boolean): Promise<void> =>
    call('termbases.reject', { id, language: pair.from, text, rejected });
  if (row.verdict === verdict) return;
  if (row.verdict === 'rejected') await reject(false);
  if (row.verdict === 'accepted') await setUndone(id, row.edit!);
  row.verdict = undefined;
  if (verdict === 'rejected') await reject(true);
  if (verdict === 'accepted') {
    const terms = [
      { language: pair.from, text: row.source, context: example.source, partOfSpeech },
      { language: pair.to, text: row.target, context: example.target },
    ].map((term) => withProcessStatus<Term>({ ...term, status: 'admitted' }, 'proposed'));
    const origin = `Extracted from ${name}`.slice(0, 200);
    row.edit = (await addConcept({ id, concept: { terms }, origin })).edit;
  }
  row.verdict = verdict;
}
