<script lang="ts">
  import { onMount } from 'svelte';
  import type { Backup } from '../../src-main/workbench/projects/backups.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import { backUpNow, listBackups, restoreBackup } from '../state/projects.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { formatMoment, formatNumber } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let backups = $state.raw<Backup[] | null>(null);
  let fault = $state('');

  const run = (action: () => Promise<unknown>) => attempt(action, (message) => (fault = message));
  const load = async () => (backups = await listBackups());
  onMount(() => run(load));
</script>

<Dialog title="Backups" width={760} {onclose}>
  <p class="muted">
    The open project is backed up every half hour of work, and before anything is removed or
    revised. A backup is restored as a project beside the present one, so nothing is overwritten.
  </p>
  {#if backups?.length}
    <table>
      <thead>
        <tr>
          <th>Made</th><th>Project</th><th>Occasion</th><th class="number">Confirmed</th><th>
            <span class="visually-hidden">Action</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {#each backups as { name, at, projectName, reason, done, segments } (name)}
          <tr>
            <th scope="row" class="nowrap">{formatMoment(at)}</th>
            <td>{projectName}</td>
            <td class="muted">{reason}</td>
            <td class="number nowrap">{formatNumber(done)} / {formatNumber(segments)}</td>
            <td class="number">
              <Button onclick={() => run(() => restoreBackup(name).then(onclose))}>Restore</Button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if backups}
    <Message>There are no backups yet.</Message>
  {/if}
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    {#if project.current}<Button onclick={() => run(() => backUpNow().then(load))}>
        Back up now
      </Button>{/if}
    <Button kind="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  td {
    padding-block: 5px;
  }
  tr > :first-child {
    padding-left: 0;
  }
  tr > :last-child {
    padding-right: 0;
  }
  .nowrap {
    white-space: nowrap;
  }
</style>
