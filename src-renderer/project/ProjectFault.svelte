<!-- @component A project that cannot be used, with the actions that can mend or remove it. -->
<script lang="ts">
  import type { UnusableProject } from '../../src-main/workbench/projects/recovery.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { recoverProject, setProjectAside } from '../state/projects.ts';
  import Button from '../ui/Button.svelte';
  import { formatMoment } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';

  let { fault, onchange }: { fault: UnusableProject; onchange: () => void } = $props();
  const { id, message, isDamaged, backup } = $derived(fault);
</script>

<div class="fault">
  <Message tone="danger">
    <div class="line">
      <p class="spacer">
        <strong>
          {backup ? `“${backup.projectName}”` : 'A project'}
          {isDamaged ? 'is damaged.' : 'cannot be opened.'}
        </strong>
        <span class="small">{message}</span>
      </p>
      {#if backup}
        <Button onclick={() => attempt(() => recoverProject(id))}>
          Restore the backup of {formatMoment(backup.at)}
        </Button>
      {/if}
      {#if isDamaged}
        <Button onclick={() => attempt(() => setProjectAside(id).then(onchange))}>Set aside</Button>
      {/if}
    </div>
  </Message>
</div>

<style>
  .fault {
    padding: var(--space-2) var(--space-3) 0;
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  strong {
    display: block;
  }
</style>
