<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import X from '@lucide/svelte/icons/x';
  import { attempt, dismissNotice, notices, tasks } from '../state/notices.svelte.ts';
  import type { Notice } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import TaskProgress from '../ui/TaskProgress.svelte';

  function act({ id, action }: Notice) {
    dismissNotice(id);
    if (action) void attempt(action.run);
  }
</script>

<section aria-label="Notices" aria-live="polite">
  {#each notices() as notice (notice.id)}
    <div class="card {notice.tone}" role={notice.tone === 'danger' ? 'alert' : 'status'}>
      {#if notice.tone === 'danger'}<CircleAlert size={16} />{/if}
      <p class="spacer">{notice.message}</p>
      {#if notice.action}<Button onclick={() => act(notice)}>
          {notice.action.title}{#if notice.action.key}<kbd>{notice.action.key}</kbd>{/if}
        </Button>{/if}
      <Button kind="quiet" icon={X} label="Dismiss" onclick={() => dismissNotice(notice.id)} />
    </div>
  {/each}
  {#each tasks() as task (task.id)}
    <div class="card task"><TaskProgress {task} /></div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    z-index: 20;
    right: var(--space-3);
    bottom: 40px;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    width: 400px;
  }
  .card {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--surface-raised);
    box-shadow: var(--shadow);
  }
  p {
    overflow-wrap: anywhere;
  }
  .danger > :global(svg) {
    color: var(--danger);
  }
  /* Work that ends at once is never seen. */
  .task {
    animation: appear 0.1s 0.3s backwards;
  }
  :global(body:has(dialog[open])) .task {
    display: none;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
