<!-- @component A project in the table. The open one lists its files too. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import type { ProjectSummary } from '../../src-main/workbench/projects/library.ts';
  import { runCommand } from '../state/commands.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project, totalOf } from '../state/project.svelte.ts';
  import { removeFile, reviseFile } from '../state/project-files.ts';
  import { loadProject, openProject, removeProject } from '../state/projects.ts';
  import { showFile } from '../state/view.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import { formatDay, formatNumber } from '../ui/format.ts';
  import Menu from '../ui/Menu.svelte';
  import Deadline from './Deadline.svelte';
  import ProgressCell from './ProgressCell.svelte';

  let { summary, onchange }: { summary: ProjectSummary; onchange: () => void } = $props();
  const { id, settings, modifiedAt } = $derived(summary);
  const isOpen = $derived(project.current?.id === id);
  const files = $derived(isOpen ? project.files : summary.files);
  const total = $derived(totalOf(files));

  const inProject = (command: string) => () =>
    attempt(() => loadProject(id).then(() => runCommand(command)));

  const items = [
    { title: 'Settings…', run: inProject('project.settings') },
    { title: 'Add files…', run: inProject('project.addFiles') },
    { title: 'Save as one file…', run: inProject('project.pack') },
    { title: 'Save with whole memories…', run: inProject('project.packWhole') },
    {
      title: 'Delete',
      danger: true,
      divided: true,
      run: () => attempt(() => removeProject(id).then(onchange)),
    },
  ];

  async function openFile(fileId: number) {
    await showFile(fileId);
    navigation.screen = 'editor';
  }
</script>

<tbody>
  <tr>
    <th scope="row">
      <div class="name">
        <button class="title" onclick={() => attempt(() => openProject(id))}>
          {settings.name}
        </button>
        {#if isOpen}<Badge tone="accent">Open</Badge>{/if}
      </div>
    </th>
    <td class="wraps">{settings.pair.from} → {settings.pair.to}</td>
    <td class="number">{formatNumber(total.words)}</td>
    <td><ProgressCell progress={total} /></td>
    <td>
      {#if settings.deadline}<Deadline
          day={settings.deadline}
          isFinished={total.done === total.segments}
        />{/if}
    </td>
    <td class="muted truncate changed">{formatDay(modifiedAt)}</td>
    <td class="menu"><Menu label="Actions for {settings.name}" {items} /></td>
  </tr>
  {#each isOpen ? files : [] as file (file.id)}
    <tr class="file">
      <th scope="row">
        <div class="name">
          <FileText size={14} />
          <button onclick={() => openFile(file.id)}>{file.name}</button>
        </div>
      </th>
      <td class="muted truncate">{file.format}</td>
      <td class="number muted">{formatNumber(file.words)}</td>
      <td><ProgressCell progress={file} /></td>
      <td></td>
      <td class="changed"></td>
      <td class="menu">
        <Menu
          label="Actions for {file.name}"
          items={[
            {
              title: 'Update from a revised source…',
              run: () => attempt(() => reviseFile(file.id)),
            },
            {
              title: 'Remove from the project',
              danger: true,
              disabled: files.length < 2,
              run: () => attempt(() => removeFile(file.id, file.name)),
            },
          ]}
        />
      </td>
    </tr>
  {/each}
</tbody>

<style>
  tr {
    height: 44px;
  }
  tr:hover {
    background: var(--surface-sunken);
  }
  th,
  td {
    padding-block: var(--space-1);
  }
  .wraps,
  .name button {
    overflow-wrap: anywhere;
    text-align: start;
  }
  th {
    padding-left: 20px;
  }
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .title {
    font-size: 14px;
    font-weight: 600;
  }
  button:hover {
    color: var(--accent);
  }
  .file {
    height: 36px;
  }
  .file th {
    padding-left: var(--space-6);
    font-weight: 400;
  }
  .menu {
    padding-inline: 0;
  }
</style>
