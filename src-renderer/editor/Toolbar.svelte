<script lang="ts">
  import CaseSensitive from '@lucide/svelte/icons/case-sensitive';
  import Download from '@lucide/svelte/icons/download';
  import PanelBottom from '@lucide/svelte/icons/panel-bottom';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Regex from '@lucide/svelte/icons/regex';
  import type { EditorFilter } from '../../src-main/api/editor.ts';
  import ProgressCell from '../project/ProgressCell.svelte';
  import {
    canRun,
    commandById,
    keyFor,
    offerCommands,
    runCommand,
  } from '../state/commands.svelte.ts';
  import { draftsStatus } from '../state/drafts.svelte.ts';
  import { project, totalOf } from '../state/project.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { applyFilter, clearFilter, showFile, view } from '../state/view.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import SearchBox from '../ui/SearchBox.svelte';
  import { selectedText } from './fields.svelte.ts';

  const KINDS: Record<EditorFilter['kind'], string> = {
    all: 'All segments',
    unconfirmed: 'Not confirmed',
    untranslated: 'Untranslated',
    machine: 'Unedited MT',
    draft: 'Drafts',
    confirmed: 'Confirmed',
    reviewed: 'Reviewed',
    findings: 'With findings',
    commented: 'With comments',
    repeated: 'Repetitions',
    locked: 'Locked',
  };

  const MENU = [
    [
      'editor.replace',
      'findings.check',
      'terms.inDocument',
      'assist.repairTerms',
      'editor.redoMachine',
    ],
    ['review.exportDocx', 'review.exportXliff', 'review.import'],
    ['project.addFiles', 'project.revise', 'project.pack', 'project.settings'],
  ];

  let box: SearchBox;
  const { search } = $derived(view.filter);
  const shownFiles = $derived(project.files.filter(({ id }) => (view.filter.fileId ?? id) === id));
  const isOn = $derived(project.current?.settings.pretranslate ?? false);

  const items = $derived(
    MENU.flatMap((ids, group) =>
      ids
        .flatMap((id) => commandById(id) ?? [])
        .map((command, index): MenuItem => ({
          title: command.title,
          key: keyFor(command.id),
          disabled: !canRun(command),
          divided: group > 0 && index === 0,
          run: () => runCommand(command.id),
        })),
    ),
  );

  function toggle(option: 'regex' | 'matchCase') {
    search[option] = !search[option];
    void applyFilter();
  }

  async function onkeydown(event: KeyboardEvent) {
    if (event.isComposing || !['Enter', 'Escape', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    await (event.key === 'Escape' ? clearFilter() : applyFilter());
    view.focus = {};
  }

  function focusBox() {
    const selected = selectedText();
    if (selected) Object.assign(search, { text: selected, regex: false });
    if (selected) void applyFilter();
    box.focus();
  }

  offerCommands([
    { id: 'filter.focus', title: 'Filter the segments', key: 'Ctrl+F', run: focusBox },
    {
      id: 'filter.clear',
      title: 'Clear the filter',
      key: 'Ctrl+Shift+F',
      when: () => view.isFiltered,
      run: () => clearFilter().then(() => (view.focus = {})),
    },
    ...(Object.keys(KINDS) as EditorFilter['kind'][]).slice(1).map((kind) => ({
      id: `filter.${kind}`,
      title: `Show only: ${KINDS[kind]}`,
      async run() {
        view.filter.kind = kind;
        await applyFilter();
        view.focus = {};
      },
    })),
  ]);
</script>

<div class="toolbar">
  {#if project.files.length > 1}
    <select class="file" aria-label="File" bind:value={() => view.filter.fileId, showFile}>
      <option value={null}>All {project.files.length} files</option>
      {#each project.files as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {:else}
    <strong class="file truncate">{project.files[0]?.name}</strong>
  {/if}
  <SearchBox
    bind:this={box}
    label="Filter"
    maxlength={1000}
    {onkeydown}
    aria-invalid={view.fault !== ''}
    bind:value={() => search.text, (text) => ((search.text = text), applyFilter())}
  />
  {#if search.text !== ''}
    <div class="options">
      <Button
        kind="quiet"
        icon={CaseSensitive}
        label="Match case"
        aria-pressed={search.matchCase}
        onclick={() => toggle('matchCase')}
      />
      <Button
        kind="quiet"
        icon={Regex}
        label="Regular expression"
        aria-pressed={search.regex}
        onclick={() => toggle('regex')}
      />
    </div>
    <select aria-label="Side to search" bind:value={view.filter.side} onchange={applyFilter}>
      <option value="both">Both</option>
      <option value="source">Source</option>
      <option value="target">Target</option>
    </select>
  {/if}
  <select aria-label="Segments to show" bind:value={view.filter.kind} onchange={applyFilter}>
    {#each Object.entries(KINDS) as [kind, title] (kind)}<option value={kind}>
        {title}
      </option>{/each}
  </select>
  <span class="spacer"></span>
  <div class="progress"><ProgressCell progress={totalOf(shownFiles)} /></div>
  {#if draftsStatus().state === 'file'}
    <Button onclick={() => runCommand('assist.repairTerms')}>Review repairs</Button>
  {/if}
  {#if !isOn}
    <Button icon={Play} onclick={() => runCommand('editor.pretranslate')}>Pre-translate</Button>
  {:else if project.pretranslation.left > 0}
    <Button icon={Pause} title="Pause pre-translation" onclick={() => runCommand('editor.pause')}>
      Pause
    </Button>
  {/if}
  <Button
    icon={Download}
    title={keyFor('project.export')}
    onclick={() => runCommand('project.export')}
  >
    Export
  </Button>
  <div class="options">
    <Button
      kind="quiet"
      icon={PanelBottom}
      label="Preview"
      aria-expanded={settings.showPreview}
      onclick={() => runCommand('view.preview')}
    />
    <Button
      kind="quiet"
      icon={PanelRight}
      label="Side panel"
      aria-expanded={settings.showPanel}
      onclick={() => runCommand('view.panel')}
    />
    <Menu label="More actions" {items} />
  </div>
</div>

<style>
  .file {
    max-width: 220px;
    text-overflow: ellipsis;
  }
  strong {
    margin-inline: var(--space-2);
  }
  select:not(.file) {
    flex: none;
  }
  .options {
    display: flex;
    gap: 2px;
  }
  .progress {
    margin-right: var(--space-2);
  }
  @media (width < 1100px) {
    .progress {
      display: none;
    }
  }
</style>
