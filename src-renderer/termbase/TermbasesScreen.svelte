<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import type { Input } from '../../src-main/api/messages.ts';
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import type { Omission } from '../../src-main/workbench/termbases/export.ts';
  import { offerCommands } from '../state/commands.svelte.ts';
  import { chooseFiles } from '../state/files.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import {
    currentTermbase,
    isSearching,
    pairOf,
    showTermbase,
    startImport,
    view,
  } from '../state/termbases-view.svelte.ts';
  import {
    createTermbase,
    EXPORTS,
    exportTermbase,
    loadTermbases,
    REVIEW_EXPORT,
  } from '../state/termbases.svelte.ts';
  import { removeTermbase, renameTermbase, stepHistory } from '../state/termbases.svelte.ts';
  import { restoreBackup, TERMBASE_FILES, termbases } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DropZone from '../ui/DropZone.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { count, formatMoment } from '../ui/format.ts';
  import Menu from '../ui/Menu.svelte';
  import Message from '../ui/Message.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import CandidatesView from './CandidatesView.svelte';
  import ConceptsView from './ConceptsView.svelte';
  import ExportScopeDialog from './ExportScopeDialog.svelte';
  import FieldsDialog from './FieldsDialog.svelte';
  import HealthView from './HealthView.svelte';
  import HistoryView from './HistoryView.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import ImportReport from './ImportReport.svelte';
  import InboxView from './InboxView.svelte';
  import NameDialog from './NameDialog.svelte';
  import OmissionsDialog from './OmissionsDialog.svelte';

  const TABS = [
    { id: 'concepts', title: 'Concepts', component: ConceptsView },
    { id: 'inbox', title: 'Inbox', component: InboxView },
    { id: 'health', title: 'Health', component: HealthView },
    { id: 'candidates', title: 'Candidates', component: CandidatesView },
    { id: 'history', title: 'History', component: HistoryView },
  ] as const;

  let naming = $state<'new' | 'rename' | 'fields'>();
  /** The kind of export whose scope is being asked for. */
  let exporting = $state.raw<(typeof EXPORTS)[number]>();
  let omitted = $state.raw<readonly Omission[]>([]);
  /** The files that wait for their import dialog, the first being shown. */
  let files = $state.raw<readonly ChosenFile[]>([]);
  const termbase = $derived(currentTermbase());
  const termbaseId = $derived(termbase?.id);
  const isUsable = () => termbase !== undefined && !termbase.fault;
  const tab = $derived(TABS.find(({ id }) => id === view.tab) ?? TABS[0]);

  void attempt(loadTermbases);

  async function choose() {
    files = await chooseFiles('Import a termbase', TERMBASE_FILES, 'files');
  }

  /** An empty termbase that is open, or else the one that an earlier version of the file made. */
  function defaultTermbaseFor({ name }: ChosenFile) {
    const usable = termbases.all?.filter(({ fault }) => !fault) ?? [];
    const empty = usable.find(({ id, concepts }) => id === termbaseId && concepts === 0);
    return (empty ?? usable.find((x) => x.name === name.replace(/\.\w+$/, '')))?.id ?? '';
  }

  function sizeOf(concepts: number, languages: readonly string[]) {
    const named = languages.length > 3 ? `${languages.length} languages` : languages.join(', ');
    return [count(concepts, 'concept'), named].filter(Boolean).join(' · ');
  }

  function importFirst(input: Input<'termbases.import'>) {
    files = files.slice(1);
    void attempt(() => startImport(input));
  }

  async function write(kind: (typeof EXPORTS)[number], scope?: Input<'termbases.export'>['scope']) {
    exporting = undefined;
    const options = { pair: pairOf(termbase!), scope };
    omitted = (await attempt(() => exportTermbase(termbase!, kind, options))) ?? [];
  }

  const hasScope = () => view.tab === 'concepts' && (isSearching() || view.selected.length > 1);

  const exports = EXPORTS.map((kind) => ({
    id: `termbases.export.${kind.format}`,
    title: kind.title,
    when: isUsable,
    divided: kind === REVIEW_EXPORT,
    run: () => (hasScope() ? (exporting = kind) : write(kind)),
  }));

  const step = (direction: 'undo' | 'redo') => () => stepHistory(termbase!.id, direction);
  const remove = () => attempt(() => removeTermbase(termbase!));
  const inFields = { yieldsToFields: true, when: isUsable };

  offerCommands([
    { id: 'termbases.import', title: 'Import a termbase…', key: 'Ctrl+I', run: choose },
    { id: 'termbases.new', title: 'New termbase…', run: () => (naming = 'new') },
    {
      id: 'termbases.rename',
      title: 'Rename the termbase…',
      when: isUsable,
      run: () => (naming = 'rename'),
    },
    {
      id: 'termbases.remove',
      title: 'Remove the termbase',
      when: () => Boolean(termbase),
      run: remove,
    },
    {
      id: 'termbases.undo',
      title: 'Undo the last termbase edit',
      key: 'Ctrl+Z',
      ...inFields,
      run: step('undo'),
    },
    {
      id: 'termbases.redo',
      title: 'Redo the termbase edit',
      key: 'Ctrl+Y',
      alias: 'Ctrl+Shift+Z',
      ...inFields,
      run: step('redo'),
    },
    ...exports.map(({ divided, ...command }) => ({
      ...command,
      title: `Export the termbase as ${command.title}…`,
    })),
    ...TABS.map(({ id, title }) => ({
      id: `termbases.show.${id}`,
      title: `Termbase: ${title}`,
      when: isUsable,
      run: () => (view.tab = id),
    })),
  ]);
</script>

<DropZone label="Drop to import a termbase" onfiles={(dropped) => (files = dropped)}>
  {#if termbase}
    <div class="screen">
      <nav aria-label="Termbases">
        <div class="toolbar">
          <h2 class="caption spacer">Termbases</h2>
          <Button kind="quiet" icon={Plus} label="New termbase" onclick={() => (naming = 'new')} />
        </div>
        <ul>
          {#each termbases.all ?? [] as { id, name, concepts, languages, fault } (id)}
            <li>
              <button
                type="button"
                aria-current={id === termbase.id}
                onclick={() => showTermbase(id)}
              >
                <span class="name truncate">{name}</span>
                <span class="muted small truncate">
                  {fault ? 'Cannot be read' : sizeOf(concepts, languages)}
                </span>
              </button>
            </li>
          {/each}
        </ul>
      </nav>

      <div class="content">
        <div class="toolbar">
          <h2 class="truncate">{termbase.name}</h2>
          {#if !termbase.fault}<Tabs
              label="Views of the termbase"
              tabs={TABS}
              bind:value={view.tab}
            />{/if}
          <span class="spacer"></span>
          <Button icon={Upload} onclick={() => attempt(choose)}>Import</Button>
          {#if !termbase.fault}<Menu
              label="Export as"
              text="Export"
              icon={Download}
              items={exports}
            />{/if}
          <Menu
            label="More for this termbase"
            items={[
              { title: 'Rename…', disabled: !isUsable(), run: () => (naming = 'rename') },
              {
                title: 'Fields of your own…',
                disabled: !isUsable(),
                run: () => (naming = 'fields'),
              },
              { title: 'Remove termbase', danger: true, divided: true, run: remove },
            ]}
          />
        </div>
        {#if termbase.fault}
          <div class="fault">
            <Message tone="danger">{termbase.fault}</Message>
            {#if termbase.backupAt}
              <Button kind="primary" onclick={() => attempt(() => restoreBackup(termbase.id))}>
                Restore the backup of {formatMoment(termbase.backupAt)}
              </Button>
            {/if}
          </div>
        {:else}
          {#key termbaseId}<tab.component {termbase} />{/key}
        {/if}
      </div>
    </div>
  {:else if termbases.all}
    <EmptyState
      icon={BookOpen}
      title="No termbases yet"
      text="Drop an IATE download, a TBX or MultiTerm file, or a spreadsheet glossary here."
    >
      <Button kind="primary" icon={Upload} onclick={() => attempt(choose)}>
        Import a termbase
      </Button>
      <Button onclick={() => (naming = 'new')}>New termbase</Button>
    </EmptyState>
  {/if}
</DropZone>

{#if view.imported}
  <ImportReport imported={view.imported} onclose={() => (view.imported = undefined)} />
{:else if files[0]}
  {#key files[0]}
    <ImportDialog
      file={files[0]}
      pair={termbase ? pairOf(termbase) : { from: 'en', to: 'de' }}
      into={defaultTermbaseFor(files[0])}
      shown={isUsable() ? termbase!.id : ''}
      onimport={importFirst}
      onclose={() => (files = [])}
    />
  {/key}
{/if}

{#if exporting && termbase}
  {const { from, to } = $derived(pairOf(termbase))}
  <ExportScopeDialog
    title={exporting.title}
    selected={[...view.selected]}
    search={isSearching() ? { ...view.search, prefer: [from, to] } : undefined}
    onexport={(scope) => write(exporting!, scope)}
    onclose={() => (exporting = undefined)}
  />
{:else if omitted.length > 0}
  <OmissionsDialog {omitted} onclose={() => (omitted = [])} />
{/if}

{#if naming === 'fields' && termbase}
  <FieldsDialog termbaseId={termbase.id} onclose={() => (naming = undefined)} />
{:else if naming === 'new'}
  <NameDialog
    title="New termbase"
    action="Create"
    onname={async (name) => showTermbase((await createTermbase(name)).id)}
    onclose={() => (naming = undefined)}
  />
{:else if naming === 'rename' && termbase}
  <NameDialog
    title="Rename the termbase"
    action="Rename"
    name={termbase.name}
    onname={(name) => renameTermbase(termbase.id, name)}
    onclose={() => (naming = undefined)}
  />
{/if}

<style>
  .screen {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(168px, 15vw, 224px);
    border-right: 1px solid var(--line);
    background: var(--surface-sunken);
  }
  nav .toolbar {
    padding-inline: var(--space-4) var(--space-2);
  }
  ul {
    padding: var(--space-2);
    overflow-y: auto;
  }
  li button {
    display: grid;
    width: 100%;
    margin-bottom: 2px;
    padding: 6px var(--space-2);
    border-radius: var(--radius);
  }
  li button:hover,
  [aria-current='true'] {
    background: var(--surface-hover);
  }
  .name {
    font-weight: 500;
  }
  [aria-current='true'] .name {
    font-weight: 600;
  }
  .content {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .content h2 {
    margin-right: var(--space-3);
  }
  .fault {
    display: grid;
    justify-items: start;
    gap: var(--space-3);
    padding: var(--space-4);
  }
</style>
