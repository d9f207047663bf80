<script lang="ts">
  import type { ProjectView } from '../../../src-main/api/projects.ts';
  import { changeRow, goToNumber } from '../../state/editing.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { openPreview, showPreview } from '../../state/previews.svelte.ts';
  import { attachTermbase } from '../../state/project.svelte.ts';
  import { repairsInReview } from '../../state/repairs.svelte.ts';
  import { rowOf } from '../../state/rows.svelte.ts';
  import { view } from '../../state/view.svelte.ts';
  import AddTermDialog from '../../termbase/AddTermDialog.svelte';
  import DocumentTerms from '../../termbase/DocumentTerms.svelte';
  import RepairReview from '../repairs/RepairReview.svelte';
  import AskDialog from './AskDialog.svelte';
  import BulkChangeDialog from './BulkChangeDialog.svelte';
  import ChangeTermDialog from './ChangeTermDialog.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import ReplaceDialog from './ReplaceDialog.svelte';
  import ReplayDialog from './ReplayDialog.svelte';
  import ReviewDialog from './ReviewDialog.svelte';
  import RevisionDialog from './RevisionDialog.svelte';
  import { editorDialogs } from './state.svelte.ts';
  import WaiveDialog from './WaiveDialog.svelte';

  let { settings }: { settings: ProjectView['settings'] } = $props();
  const dialog = $derived(editorDialogs.open);
  const preview = $derived(openPreview());
  const repairs = $derived(repairsInReview());
  const row = $derived(rowOf(view.activeId));

  function onclose() {
    editorDialogs.open = null;
    showPreview(null);
    view.focus = {};
  }

  const onsaved = (termbaseId: string) => void attempt(() => attachTermbase(termbaseId));

  async function goTo(text: string) {
    const isThere =
      /^[\d,]{1,12}$/.test(text) && (await goToNumber(Number(text.replaceAll(',', ''))));
    if (!isThere) throw new Error(`There is no segment ${text}.`);
  }
</script>

{#if repairs}
  {#key repairs}<RepairReview {repairs} pair={settings.pair} />{/key}
{:else if preview?.name === 'bulk'}
  {#key preview}<BulkChangeDialog {preview} {onclose} />{/key}
{:else if preview?.name === 'revision'}
  {#key preview}<RevisionDialog {preview} {onclose} />{/key}
{:else if dialog?.name === 'waive' && row}
  <WaiveDialog {row} {onclose} />
{:else if dialog?.name === 'comment' && row}
  <AskDialog
    title="Comment on segment {row.number}"
    label="Comment"
    action="Add comment"
    onanswer={(text) => changeRow.comment(row.id, text)}
    {onclose}
  />
{:else if dialog?.name === 'go to'}
  <AskDialog title="Go to a segment" label="Number" action="Go" onanswer={goTo} {onclose} />
{:else if dialog?.name === 'keys'}
  <KeysDialog fileId={dialog.fileId} keys={dialog.keys} {onclose} />
{:else if dialog?.name === 'review'}
  <ReviewDialog review={dialog.review} {onclose} />
{:else if dialog?.name === 'change term'}
  <ChangeTermDialog term={dialog.term} {onclose} />
{:else if dialog?.name === 'replay' && row}
  <ReplayDialog {row} trace={dialog.trace} language={settings.pair.to} {onclose} />
{:else if dialog?.name === 'replace'}
  <ReplaceDialog text={dialog.text} {onclose} />
{:else if dialog?.name === 'add term'}
  <AddTermDialog
    pair={settings.pair}
    source={dialog.source}
    target={dialog.target}
    sentence={row?.source.text}
    termbaseIds={settings.termbases.filter(({ enforced }) => enforced).map(({ id }) => id)}
    {onsaved}
    {onclose}
  />
{:else if dialog?.name === 'document terms'}
  <DocumentTerms pair={settings.pair} {onsaved} {onclose} />
{:else if dialog?.name === 'export'}
  <ExportDialog fileId={dialog.fileId} readiness={dialog.readiness} {onclose} />
{/if}
