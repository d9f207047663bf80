<!-- @component A task of main's: what it is, how far it has come, and Cancel. -->
<script lang="ts">
  import type { Task } from '../../src-main/api/shell.ts';
  import { cancelTask } from '../state/notices.svelte.ts';
  import Button from './Button.svelte';
  import { formatTimeLeft } from './format.ts';
  import Progress from './Progress.svelte';

  let { task }: { task: Task } = $props();
</script>

<div class="task">
  <span class="truncate">{task.label}</span>
  <span class="muted" aria-hidden="true">
    {task.secondsLeft === null ? '' : formatTimeLeft(task.secondsLeft)}
  </span>
  <div class="cancel">
    <Button aria-label="Cancel: {task.label}" onclick={() => cancelTask(task.id)}>Cancel</Button>
  </div>
  <div class="bar"><Progress fraction={task.fraction} label={task.label} /></div>
</div>

<style>
  .task {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }
  .cancel {
    grid-row: span 2;
  }
  .bar {
    grid-column: span 2;
  }
</style>
