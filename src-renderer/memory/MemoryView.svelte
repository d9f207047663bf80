<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Download from '@lucide/svelte/icons/download';
  import Library from '@lucide/svelte/icons/library';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { OWN_MEMORY } from '../../src-main/api/memories.ts';
  import type { UnitFilter } from '../../src-main/store/memory/filters.ts';
  import type { MemorySummary } from '../../src-main/workbench/memories/library.ts';
  import { keyFor, offerCommands } from '../state/commands.svelte.ts';
  import { exportMemory, importMemories, keepOwnMemory } from '../state/memories.svelte.ts';
  import { asking, memories, removeMemory, undoChange } from '../state/memories.svelte.ts';
  import { restoreMemoryBackup } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { changeProject, project } from '../state/project.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { formatMoment } from '../ui/format.ts';
  import LanguageSelect from '../ui/LanguageSelect.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import Message from '../ui/Message.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import ProblemList from './ProblemList.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import ReplaceDialog from './ReplaceDialog.svelte';
  import TermsDialog from './TermsDialog.svelte';
  import UnitFilters from './UnitFilters.svelte';
  import UnitSearch from './UnitSearch.svelte';

  let { memory, children }: { memory: MemorySummary; children: Snippet } = $props();

  const TABS = [
    { id: 'units', title: 'Units' },
    { id: 'duplicates', title: 'Duplicates' },
    { id: 'contradictions', title: 'Contradictions' },
    { id: 'terms', title: 'Terms' },
  ] as const;

  let tab = $state<(typeof TABS)[number]['id']>('units');
  let filter = $state.raw<UnitFilter>({});
  let chosen = $state<{ from?: string; to?: string }>({});
  let dialog = $state<'rename' | 'replace' | 'terms'>();
  const onclose = () => (dialog = undefined);

  const isOwn = $derived(memory.id === OWN_MEMORY);
  const from = $derived(chosen.from ?? memory.languages[0] ?? 'en');
  const others = $derived(memory.languages.filter((code) => code !== from));
  const to = $derived(others.find((code) => code === chosen.to) ?? others[0] ?? 'de');
  const used = $derived(project.current?.settings.memories);

  const pair = $derived({ from, to });
  const canChange = $derived(!isOwn && memory.units > 0);

  offerCommands([
    {
      id: 'memories.replace',
      title: 'Replace in this memory…',
      key: 'Ctrl+H',
      when: () => canChange,
      run: () => (dialog = 'replace'),
    },
    {
      id: 'memories.undo',
      title: 'Undo the last change to this memory',
      key: 'Ctrl+Z',
      yieldsToFields: true,
      when: () => Boolean(memory.canUndo),
      run: () => undoChange(memory.id),
    },
  ]);

  const items = $derived<MenuItem[]>(
    isOwn
      ? [
          {
            title: 'Copy to a new memory',
            disabled: memory.units === 0,
            run: () => keepOwnMemory(),
          },
          ...(memories.library ?? [])
            .filter(({ name }, index, all) => all.findIndex((each) => each.name === name) === index)
            .map(({ id, name, fault }, index) => ({
              title: `Copy to ${name}`,
              divided: index === 0,
              disabled: memory.units === 0 || Boolean(fault),
              run: () => keepOwnMemory(id),
            })),
        ]
      : [
          {
            title: 'Import into this memory…',
            disabled: Boolean(memory.fault),
            run: () => importMemories(undefined, memory.id),
          },
          {
            title: 'Replace…',
            key: keyFor('memories.replace'),
            disabled: !canChange,
            run: () => (dialog = 'replace'),
          },
          { title: 'Find terms…', disabled: !canChange, run: () => (dialog = 'terms') },
          { title: 'Rename…', disabled: Boolean(memory.fault), run: () => (dialog = 'rename') },
          {
            title: 'Remove',
            danger: true,
            divided: true,
            run: () => attempt(() => removeMemory(memory)),
          },
        ],
  );

  function use(isUsed: boolean) {
    const rest = (used ?? []).filter((id) => id !== memory.id);
    void attempt(() => changeProject({ memories: isUsed ? [...rest, memory.id] : rest }));
  }
</script>

<section aria-label={memory.name}>
  <div class="toolbar">
    <h2 class="truncate">{memory.name}</h2>
    <span class="spacer"></span>
    {#if used && !isOwn && !memory.fault}
      <label class="choice">
        <input
          type="checkbox"
          checked={used.includes(memory.id)}
          onchange={(event) => use(event.currentTarget.checked)}
        />
        Use in the open project
      </label>
    {/if}
    {#if !isOwn}
      <Button
        kind="quiet"
        icon={Undo}
        label="Undo the last change"
        disabled={!memory.canUndo}
        onclick={() => attempt(() => undoChange(memory.id))}
      />
    {/if}
    <Button
      icon={Download}
      disabled={memory.units === 0}
      onclick={() => attempt(() => exportMemory(memory))}
    >
      Export TMX…
    </Button>
    <Menu label="More for this memory" {items} />
  </div>
  {#if memory.units > 0}
    <div class="toolbar">
      {#if !isOwn}<Tabs label="Views of the memory" tabs={TABS} bind:value={tab} />{/if}
      <span class="spacer"></span>
      <LanguageSelect
        aria-label="Source language"
        codes={memory.languages}
        bind:value={() => from, (code) => (chosen.from = code)}
      />
      <Button
        kind="quiet"
        icon={ArrowLeftRight}
        label="Swap the languages"
        onclick={() => (chosen = { from: to, to: from })}
      />
      <LanguageSelect
        aria-label="Target language"
        codes={others}
        bind:value={() => to, (code) => (chosen.to = code)}
      />
    </div>
  {/if}
  {@render children()}
  {#if asking.terms === memory.id}
    <div class="offer">
      <Message>
        The aligned sentences can also show the client’s terms.
        <button type="button" class="link" onclick={() => (dialog = 'terms')}>Find terms…</button>
      </Message>
    </div>
  {/if}
  {#if memory.fault}
    <EmptyState icon={Library} title="This memory cannot be opened" text={memory.fault}>
      {#if memory.backupAt}
        <Button kind="primary" onclick={() => attempt(() => restoreMemoryBackup(memory.id))}>
          Restore the backup of {formatMoment(memory.backupAt)}
        </Button>
      {/if}
    </EmptyState>
  {:else if memory.units === 0}
    <EmptyState
      icon={Library}
      title="Nothing in it yet"
      text={isOwn
        ? 'Each segment that you confirm in the editor is kept here.'
        : 'Import a file into it, or copy a project’s memory to it.'}
    />
  {:else if tab === 'units'}
    <UnitSearch {memory} {pair} {filter}>{@render filters()}</UnitSearch>
  {:else}
    {#key tab}<ProblemList {memory} {pair} {filter} kind={tab}>
        {@render filters()}
      </ProblemList>{/key}
  {/if}
</section>

{#snippet filters()}<UnitFilters {memory} bind:filter />{/snippet}

{#if dialog === 'rename'}
  <RenameDialog {memory} {onclose} />
{:else if dialog === 'replace'}
  <ReplaceDialog id={memory.id} {pair} {filter} {onclose} />
{:else if dialog === 'terms'}
  <TermsDialog {memory} {pair} {onclose} />
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
  }

  .choice {
    margin-right: var(--space-2);
    white-space: nowrap;
  }

  .offer {
    padding: var(--space-3) var(--space-3) 0;
  }
</style>
