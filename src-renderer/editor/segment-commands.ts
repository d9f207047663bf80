import type { Tag } from '../../src-main/text/segment.ts';
import type { Row } from '../../src-main/workbench/projects/rows.ts';
import type { Command } from '../state/commands.svelte.ts';
import { changeRow, confirm, join, split } from '../state/editing.ts';
import { lookups } from '../state/lookups.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { previewChange } from '../state/previews.svelte.ts';
import { project } from '../state/project.svelte.ts';
import { rowOf } from '../state/rows.svelte.ts';
import { view } from '../state/view.svelte.ts';
import { tagName } from '../ui/marks.ts';
import { openDialog } from './dialogs/state.svelte.ts';
import { fields, listedTerms } from './fields.svelte.ts';
import { fixFirstFinding, offerSpellings } from './fixing.ts';
import { withNextCase } from './letter-case.ts';
import { checked, editing, onRow } from './row-command.ts';
import { hasTag, pairsFor, type Format } from './tags.ts';
import { addTerm, offerTerm } from './term-offers.ts';

const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** A correction that was confirmed may be one that was made before. */
async function confirmAndLearn({ id }: Row, state: 'confirmed' | 'reviewed'): Promise<void> {
  await confirm(state);
  const row = rowOf(id);
  if (row?.state === state && row.edited && row.origin !== 'human') await offerTerm(id);
}

async function waive(row: Row): Promise<void> {
  const [first] = (await checked(row)).findings;
  if (!first) notify('This segment has no findings.');
  else if (first.severity === 'error') openDialog({ name: 'waive' });
  else await changeRow.waive(row.id, [first.key], '');
}

async function splitAtCaret({ id }: Row): Promise<void> {
  const offset = fields.source?.selection.start ?? 0;
  if (offset > 0) return split(id, offset);
  fields.source?.focus();
  notify('Put the caret in the source where it should be split, and press the key again.');
}

/** For a translation that needs its tags in another order. Those that it lacks come first. */
function offerTags({ source, tagLabels }: Row): void {
  const field = fields.target;
  if (!field) return;
  const isPlaced = (tag: Tag): number => Number(hasTag(field.segment.tags, tag));
  const choices = source.tags
    .toSorted((a, b) => isPlaced(a) - isPlaced(b))
    .map((tag) => ({
      title: `${tag.id}: ${tagName(tag, tagLabels[tag.id]).slice(0, 60)}`,
      take: () => field.placeTag(tag),
    }));
  field.focus();
  fields.showChoices?.(field.selection.end, choices);
}

function toggleFormat(format: Format, { source, tagLabels }: Row): void {
  const ids = pairsFor(format, source, tagLabels);
  if (ids.length > 0) fields.target?.togglePair(ids);
  else notify(`The source has no tags for ${format} text.`);
}

function changeCase(): void {
  const field = fields.target;
  field?.rewrite(withNextCase(field.segment, field.selection, project.current!.settings.pair.to));
}

const matchAt = ({ id }: Row, place: number) =>
  lookups.matches?.id === id ? lookups.matches.list[place - 1] : undefined;

const termAt = (row: Row, place: number): string | undefined =>
  listedTerms(row)[place - 1]?.term.targets[0]?.text;

export const SEGMENT_COMMANDS: readonly Command[] = [
  onRow({
    id: 'segment.confirm',
    title: 'Confirm and go on',
    key: 'Ctrl+Enter',
    run: (row) => confirmAndLearn(row, 'confirmed'),
  }),
  onRow({
    id: 'segment.review',
    title: 'Confirm as reviewed and go on',
    key: 'Ctrl+Shift+Enter',
    run: (row) => confirmAndLearn(row, 'reviewed'),
  }),
  editing({
    id: 'segment.confirmAlone',
    title: 'Confirm without its repetitions',
    key: 'Ctrl+Alt+Enter',
    run: ({ repetitions }) => confirm('confirmed', repetitions > 0),
  }),
  onRow({
    id: 'segment.propagate',
    title: 'Give the confirmed repetitions this translation…',
    when: ({ repetitions, state }) => repetitions > 0 && ['confirmed', 'reviewed'].includes(state),
    run: ({ id }) => previewChange({ action: 'propagate', from: id }),
  }),
  editing({
    id: 'segment.rejoin',
    title: 'Translate with its repetitions again',
    when: ({ isException }) => isException,
    run: ({ id }) => changeRow.except(id, false),
  }),
  editing({
    id: 'segment.copySource',
    title: 'Copy the source to the target',
    key: { trados: 'Ctrl+Insert', memoq: 'Ctrl+Shift+S' },
    yieldsToFields: true,
    run: ({ id }) => changeRow.copySource(id),
  }),
  editing({
    id: 'segment.clear',
    title: 'Clear the target',
    key: 'Alt+Delete',
    yieldsToFields: true,
    run: () => fields.target?.clear(),
  }),
  editing({
    id: 'segment.nextTag',
    title: 'Insert the next tag',
    key: { trados: 'Ctrl+,', memoq: 'F9' },
    run: () => fields.target?.insertNextTag() || notify('The target has every tag of the source.'),
  }),
  editing({
    id: 'segment.placeTag',
    title: 'Place or move a tag…',
    key: 'Ctrl+.',
    when: ({ source }) => source.tags.length > 0,
    run: offerTags,
  }),
  editing({
    id: 'segment.bold',
    title: 'Bold, as in the source',
    key: 'Ctrl+B',
    yieldsToFields: true,
    run: (row) => toggleFormat('bold', row),
  }),
  editing({
    id: 'segment.italic',
    title: 'Italic, as in the source',
    key: 'Ctrl+I',
    yieldsToFields: true,
    run: (row) => toggleFormat('italic', row),
  }),
  editing({
    id: 'segment.changeCase',
    title: 'Change the case',
    key: 'Shift+F3',
    yieldsToFields: true,
    run: changeCase,
  }),
  editing({
    id: 'segment.fixedSpace',
    title: 'Insert a non-breaking space',
    key: 'Ctrl+Shift+Space',
    run: () => fields.target?.insert('\u00a0'),
  }),
  editing({
    id: 'segment.fix',
    title: 'Fix the first finding',
    key: 'Alt+Enter',
    run: fixFirstFinding,
  }),
  editing({
    id: 'segment.waive',
    title: 'Waive or dismiss a finding',
    key: 'Ctrl+Shift+W',
    run: waive,
  }),
  editing({
    id: 'segment.spelling',
    title: 'Correct the spelling',
    key: 'F7',
    run: offerSpellings,
  }),
  editing({
    id: 'segment.split',
    title: 'Split the segment',
    key: { trados: 'Alt+Shift+T', memoq: 'Ctrl+T' },
    run: splitAtCaret,
  }),
  editing({
    id: 'segment.join',
    title: 'Join with the next segment',
    key: { trados: 'Ctrl+Alt+S', memoq: 'Ctrl+J' },
    run: ({ id }) => join(id),
  }),
  onRow({
    id: 'segment.lock',
    title: 'Lock or unlock the segment',
    key: { trados: 'Ctrl+L', memoq: 'Ctrl+Shift+L' },
    run: ({ id, locked }) => changeRow.lock(id, !locked),
  }),
  onRow({
    id: 'segment.comment',
    title: 'Add a comment…',
    key: { trados: 'Ctrl+Shift+N', memoq: 'Ctrl+M' },
    run: () => openDialog({ name: 'comment' }),
  }),
  onRow({
    id: 'segment.otherSide',
    title: 'Switch between source and target',
    key: 'F6',
    run: () => (fields.target?.hasFocus ? fields.source : fields.target)?.focus(),
  }),
  onRow({
    id: 'terms.add',
    title: 'Add a term…',
    key: { trados: 'Ctrl+F2', memoq: 'Ctrl+E' },
    run: () => addTerm(fields.source?.selectedText, fields.target?.selectedText),
  }),
  ...NINE.map((place) =>
    editing({
      id: `match.use${place}`,
      title: `Use match ${place}`,
      key: `Ctrl+${place}`,
      when: (row) => matchAt(row, place) !== undefined,
      run: (row) => changeRow.useMatch(row.id, matchAt(row, place)!).then(() => (view.focus = {})),
    }),
  ),
  ...NINE.map((place) =>
    editing({
      id: `terms.insert${place}`,
      title: `Insert term ${place}`,
      key: `Ctrl+Shift+${place}`,
      when: (row) => termAt(row, place) !== undefined,
      run: (row) => fields.target?.insert(termAt(row, place)!),
    }),
  ),
];
