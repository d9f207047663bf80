<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import History from '@lucide/svelte/icons/history';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Users from '@lucide/svelte/icons/users';
  import type { Answer } from '../../src-main/api/messages.ts';
  import { clientKey } from '../../src-main/text/clients.ts';
  import { runCommand } from '../state/commands.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import { listProjects, startProject } from '../state/projects.ts';
  import Button from '../ui/Button.svelte';
  import DropZone from '../ui/DropZone.svelte';
  import { count } from '../ui/format.ts';
  import SearchBox from '../ui/SearchBox.svelte';
  import ClientsDialog from './ClientsDialog.svelte';
  import FirstSteps from './FirstSteps.svelte';
  import ProjectFault from './ProjectFault.svelte';
  import ProjectRows from './ProjectRows.svelte';

  let listing = $state.raw<Answer<'projects.list'>>();
  let query = $state('');
  let showsClients = $state(false);

  const shown = $derived(
    (listing?.projects ?? []).filter(({ settings, files }) =>
      [settings.name, settings.client, ...files.map(({ name }) => name)].some((text) =>
        text.toLowerCase().includes(query.trim().toLowerCase()),
      ),
    ),
  );

  /** The client whose project was changed last comes first. */
  const groups = $derived(Map.groupBy(shown, ({ settings }) => clientKey(settings.client)));
  const hasClients = $derived(listing?.projects.some(({ settings }) => settings.client));

  const load = () => attempt(async () => (listing = await listProjects()));
  $effect(() => {
    void project.current;
    void load();
  });
</script>

<DropZone
  label="Drop documents, a termbase or a memory to start a project"
  onfiles={(files) => attempt(() => startProject(files))}
>
  <div class="toolbar">
    {#if listing?.projects.length}<SearchBox label="Search projects" bind:value={query} />{/if}
    <span class="spacer"></span>
    <Button kind="quiet" icon={Users} onclick={() => (showsClients = true)}>Clients</Button>
    <Button kind="quiet" icon={History} onclick={() => runCommand('backups.show')}>Backups</Button>
    <Button kind="quiet" icon={Trash} onclick={() => runCommand('backups.bin')}>Bin</Button>
    <Button kind="quiet" icon={FolderOpen} onclick={() => runCommand('projects.unpack')}>
      Open a project file…
    </Button>
    <Button kind="primary" icon={Plus} onclick={() => runCommand('projects.new')}>
      New project
    </Button>
  </div>
  {#each listing?.faults ?? [] as fault (fault.id)}
    <ProjectFault {fault} onchange={load} />
  {/each}
  {#if listing?.projects.length === 0}
    <FirstSteps />
  {:else if listing}
    <div class="list">
      <table>
        <thead>
          <tr>
            <th class="first">Project</th>
            <th style:width="108px">Languages</th>
            <th style:width="76px" class="number">Words</th>
            <th style:width="196px">Confirmed</th>
            <th style:width="12%">Deadline</th>
            <th style:width="112px" class="changed">Changed</th>
            <th style:width="40px"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        {#each groups as [key, projects] (key)}
          {#if hasClients}
            <tbody>
              <tr>
                <th class="first client" colspan="7">
                  <h2>{projects[0]!.settings.client || 'No client'}</h2>
                  <span class="muted small">{count(projects.length, 'project')}</span>
                </th>
              </tr>
            </tbody>
          {/if}
          {#each projects as summary (summary.id)}<ProjectRows {summary} onchange={load} />{/each}
        {/each}
      </table>
      {#if shown.length === 0}<p class="muted">No project, client or file has that name.</p>{/if}
    </div>
  {/if}
</DropZone>
{#if showsClients}<ClientsDialog onchange={load} onclose={() => (showsClients = false)} />{/if}

<style>
  .list {
    position: relative;
    flex: 1;
    overflow: auto;
  }
  table {
    table-layout: fixed;
  }
  .first {
    padding-left: 20px;
  }
  .client {
    background: var(--surface-sunken);
    overflow-wrap: anywhere;
  }
  .client h2 {
    display: inline;
    margin-right: var(--space-2);
    font-size: inherit;
  }
  .client span {
    font-weight: 400;
  }
  /* A narrow window gives the room to the names. */
  @media (width < 1200px) {
    .list :global(.changed) {
      width: 0 !important;
      padding-inline: 0;
      overflow: hidden;
      visibility: hidden;
      white-space: nowrap;
    }
  }
  p {
    padding: var(--space-5) 20px;
  }
</style>
