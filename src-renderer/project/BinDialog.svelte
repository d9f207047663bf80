<!-- @component The deleted projects, which can be restored or deleted for good. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import type { DeletedProject } from '../../src-main/workbench/projects/bin.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { deleteForGood, listBin, restoreFromBin } from '../state/projects.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { count, formatDay, formatNumber } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let projects = $state.raw<DeletedProject[] | null>(null);
  /** The projects whose deletion waits for the user's confirmation. */
  let chosen = $state.raw<DeletedProject[]>([]);
  let fault = $state('');

  const run = (action: () => Promise<unknown>) => attempt(action, (message) => (fault = message));
  const load = async () => (projects = await listBin());
  onMount(() => run(load));

  async function deleteChosen() {
    await run(() => deleteForGood(chosen));
    chosen = [];
    await run(load);
  }
</script>

<Dialog title="Bin" width={760} {onclose}>
  <p class="muted">A deleted project stays here with its backups for 30 days.</p>
  {#if projects?.length}
    <table>
      <thead>
        <tr>
          <th>Project</th>
          <th class="number">Confirmed</th>
          <th class="number">Backups</th>
          <th>Deleted</th>
          <th>Kept until</th>
          <th><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        {#each projects as project (project.id)}
          <tr>
            <th scope="row">{project.name}</th>
            <td class="number">{formatNumber(project.done)} / {formatNumber(project.segments)}</td>
            <td class="number">{project.backups}</td>
            <td>{formatDay(project.deletedAt)}</td>
            <td>{formatDay(project.expiresAt)}</td>
            <td>
              <div>
                <Button
                  onclick={() => run(() => restoreFromBin(project.id, project.name).then(onclose))}
                >
                  Restore
                </Button>
                <Button
                  kind="quiet"
                  icon={Trash}
                  label="Delete {project.name} for good"
                  onclick={() => (chosen = [project])}
                />
              </div>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if projects}
    <Message>The bin is empty.</Message>
  {/if}
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    <Button kind="danger" disabled={!projects?.length} onclick={() => (chosen = projects ?? [])}>
      Empty the bin…
    </Button>
    <Button kind="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

{#if chosen.length > 0}
  {const what = $derived(
    chosen.length === 1 ? `“${chosen[0]?.name}”` : count(chosen.length, 'project'),
  )}
  <Dialog title="Delete {what} for good?" width={440} onclose={() => (chosen = [])}>
    <p>The documents, the translations and all backups are deleted. This cannot be undone.</p>
    {#snippet actions()}
      <Button onclick={() => (chosen = [])}>Cancel</Button>
      <Button kind="danger" onclick={deleteChosen}>Delete for good</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  td {
    padding-block: 5px;
    white-space: nowrap;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  tr > :first-child {
    padding-left: 0;
  }
  tr > :last-child {
    padding-right: 0;
  }
  div {
    display: flex;
    justify-content: flex-end;
    gap: var(--space-1);
  }
</style>
