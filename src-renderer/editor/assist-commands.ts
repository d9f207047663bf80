import { overlaps, sameSegment, type Span } from '../../src-main/text/segment.ts';
import { tokenise } from '../../src-main/text/words.ts';
import type { Match } from '../../src-main/workbench/memories/matches.ts';
import type { Row } from '../../src-main/workbench/projects/rows.ts';
import { findAlternatives, readTrace } from '../state/assist.svelte.ts';
import { rewriteRow, toggleKept } from '../state/assist.svelte.ts';
import type { Command } from '../state/commands.svelte.ts';
import { canDraft } from '../state/drafts.svelte.ts';
import { changeRow } from '../state/editing.ts';
import { lookups } from '../state/lookups.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { project } from '../state/project.svelte.ts';
import { reviewAllRepairs } from '../state/repairs.svelte.ts';
import { changeSettings, settings } from '../state/settings.svelte.ts';
import type { Choice } from './choice.ts';
import { openDialog } from './dialogs/state.svelte.ts';
import { fields } from './fields.svelte.ts';
import { checked, editing, onRow, type RowCommand } from './row-command.ts';

const selection = (): Span => fields.target?.selection ?? { start: 0, end: 0 };

const touches = (a: Span | null, b: Span): boolean => !!a && a.start <= b.end && b.start <= a.end;

/** The selection grown to whole words, or else the word at the caret. */
function chosenWords(): Span | undefined {
  const span = selection();
  const tokens = tokenise(fields.target?.segment.text ?? '');
  const near = tokens.filter((token) => touches(token, span));
  const words =
    span.start < span.end
      ? near.filter((token) => overlaps(token, span))
      : near.filter(({ text }) => /[\p{L}\p{N}]/u.test(text)).slice(0, 1);
  return words[0] && { start: words[0].start, end: words.at(-1)!.end };
}

/** The enforced term at the caret, on either side. */
function termAtCaret({ terms, found }: Row): number {
  const isInSource = fields.source?.hasFocus ?? false;
  const caret = isInSource ? fields.source!.selection : selection();
  return terms.findIndex(
    (term, index) => term.role === 'enforced' && touches(isInSource ? term : found[index]!, caret),
  );
}

/** The term at the caret, or the only one that can be meant. */
function chosenTerm(row: Row): number | undefined {
  const enforced = [...row.terms.keys()].filter((index) => row.terms[index]!.role === 'enforced');
  const index = enforced.length === 1 ? enforced[0]! : termAtCaret(row);
  if (index >= 0) return index;
  notify(enforced.length > 0 ? 'Put the caret in a term first.' : 'No term is enforced here.');
  return undefined;
}

async function offerAlternatives(row: Row, at: number | null): Promise<void> {
  const field = fields.target;
  const { before, place, choices } = await findAlternatives(row.id, at);
  if (fields.target !== field || !field || !sameSegment(field.segment, before)) return;
  const offered: Choice[] = choices.map(({ text, target }) => ({
    title: text,
    replaces: at === null ? before.text : undefined,
    take: () => rewriteRow.choose(row.id, before, target),
  }));
  const term = at === null ? -1 : termAtCaret(await checked(row));
  if (term >= 0) {
    const take = (): Promise<void> => rewriteRow.release(row.id, term);
    offered.push({ title: 'Release the term here', isAction: true, take });
  }
  if (offered.length === 0) return notify('The machine has no alternative here.');
  field.focus(at === null ? undefined : { anchor: place.start, head: place.end });
  fields.showChoices?.(at === null ? place.end : place.start, offered);
}

export const isRepairable = ({ percent }: Match): boolean =>
  percent < 100 && project.engine.state === 'ready';

const fuzzyMatch = ({ id }: Row): Match | undefined =>
  lookups.matches?.id === id ? lookups.matches.list.find(isRepairable) : undefined;

/** A command that needs the model. Its key says so while there is none. */
const withModel = (spec: RowCommand): Command =>
  editing({
    ...spec,
    run: (row) =>
      project.engine.state === 'ready'
        ? spec.run(row)
        : notify('This needs machine translation, which is not running.'),
  });

export const ASSIST_COMMANDS: readonly Command[] = [
  editing({
    id: 'segment.translate',
    title: 'Translate this segment by machine',
    key: 'Ctrl+0',
    run: ({ id }) =>
      canDraft()
        ? rewriteRow.translate(id)
        : notify('This needs machine translation, which is not running.'),
  }),
  editing({
    id: 'assist.keep',
    title: 'Keep these words, or let them go',
    key: 'Ctrl+D',
    run({ id }) {
      const words = chosenWords();
      return words ? toggleKept(id, words) : notify('Select the words that are right first.');
    },
  }),
  withModel({
    id: 'assist.refill',
    title: 'Refill: rewrite around my words',
    key: 'Ctrl+R',
    run({ id }) {
      const span = selection();
      return rewriteRow.refill(id, (span.start < span.end && chosenWords()) || span);
    },
  }),
  withModel({
    id: 'assist.repairMatch',
    title: 'Repair the best fuzzy match',
    key: 'Ctrl+Shift+R',
    run(row) {
      const match = fuzzyMatch(row);
      return match ? rewriteRow.repairMatch(row.id, match) : notify('There is no fuzzy match.');
    },
  }),
  withModel({
    id: 'assist.complete',
    title: 'Complete from the caret',
    key: 'Ctrl+Space',
    run: () => fields.continuation?.request(),
  }),
  {
    id: 'view.completion',
    title: 'Turn completion while typing on or off',
    run(): void {
      changeSettings({ completeTyping: !settings.completeTyping });
      notify(`Completion while typing is ${settings.completeTyping ? 'on' : 'off'}.`);
    },
  },
  {
    id: 'view.doubts',
    title: 'Show or hide the marks on doubted words',
    run: () => changeSettings({ markUnsure: !settings.markUnsure }),
  },
  editing({
    id: 'assist.wordAlternatives',
    title: 'Alternatives for this word',
    key: 'F4',
    run(row) {
      const words = chosenWords();
      return words ? offerAlternatives(row, words.start) : notify('Put the caret in a word first.');
    },
  }),
  withModel({
    id: 'assist.segmentAlternatives',
    title: 'Alternatives for this segment',
    key: 'Shift+F4',
    run: (row) => offerAlternatives(row, null),
  }),
  withModel({
    id: 'assist.release',
    title: 'Release this term here',
    key: 'Ctrl+U',
    async run(row) {
      const term = chosenTerm(await checked(row));
      if (term !== undefined) await rewriteRow.release(row.id, term);
    },
  }),
  editing({
    id: 'assist.enforce',
    title: 'Enforce this term here',
    key: 'Ctrl+Shift+U',
    run({ id, terms }) {
      const caret = fields.source?.hasFocus ? fields.source.selection : undefined;
      const index = terms.findIndex((term) => term.leftAlone && (!caret || touches(term, caret)));
      return index < 0 ? notify('No term was left alone here.') : changeRow.enforce(id, index);
    },
  }),
  onRow({
    id: 'assist.changeTerm',
    title: 'Change this term everywhere…',
    key: 'Ctrl+Shift+H',
    async run(row) {
      const term = chosenTerm(await checked(row));
      if (term !== undefined) openDialog({ name: 'change term', term: row.terms[term]! });
    },
  }),
  {
    id: 'assist.repairTerms',
    title: 'Repair the terms in all segments…',
    run: reviewAllRepairs,
  },
  onRow({
    id: 'assist.replay',
    title: 'Replay how the machine wrote this…',
    key: 'Ctrl+Shift+I',
    async run({ id }) {
      const trace = await readTrace(id);
      if (trace.insertions.length > 0) openDialog({ name: 'replay', trace });
      else notify('The machine did not write this segment.');
    },
  }),
];
