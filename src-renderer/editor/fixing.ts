import type { Finding } from '../../src-main/checks/finding.ts';
import type { Row } from '../../src-main/workbench/projects/rows.ts';
import { rewriteRow } from '../state/assist.svelte.ts';
import { checkSpelling, learnWord, lookUp, misspeltIn } from '../state/lookups.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { project } from '../state/project.svelte.ts';
import { fields } from './fields.svelte.ts';
import { wordSpans } from './marking.ts';
import { checked } from './row-command.ts';

const MOST_SPELLINGS = 6;

/** With the model, a term can be put in even where no wrong word shows its place. */
export const canFix = ({ fix, kind, target }: Pick<Finding, 'fix' | 'kind' | 'target'>): boolean =>
  fix !== undefined ||
  (kind.endsWith('-term') && (target !== undefined || project.engine.state === 'ready'));

/** A missing term takes the place of the selected words, if nothing else shows where it belongs. */
export async function fixFirstFinding(row: Row): Promise<void> {
  const finding = (await checked(row)).findings.find(canFix);
  if (!finding) return notify('No finding in this segment has a plain fix.');
  const selection = fields.target?.selection;
  const isPlace = selection && selection.start < selection.end && !finding.target;
  await rewriteRow.fix(row.id, finding.key, isPlace ? selection : undefined);
}

/** For the misspelt word at the caret, or else the next one. */
export async function offerSpellings({ id }: Row): Promise<void> {
  const field = fields.target;
  await checkSpelling(id);
  if (!field || field !== fields.target) return;
  const { text } = field.segment;
  const spans = wordSpans(text, misspeltIn(id));
  const span = spans.find(({ end }) => end >= field.selection.end) ?? spans[0];
  if (!span) return notify('No word in this segment is misspelt.');
  const word = text.slice(span.start, span.end);
  const spellings = (await lookUp('spellings', word)).slice(0, MOST_SPELLINGS);
  if (field !== fields.target || field.segment.text !== text) return;
  field.focus({ anchor: span.start, head: span.end });
  fields.showChoices?.(span.start, [
    ...spellings.map((title) => ({ title, take: () => field.insert(title, span) })),
    { title: `Add “${word}” to my words`, isAction: true, take: () => learnWord(word) },
  ]);
}
