<!-- @component A line above the grid, for something that concerns the whole project. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, isProblem, children }: { label: string; isProblem: boolean; children: Snippet } =
    $props();
</script>

<section class={{ problem: isProblem }} aria-label={label}>{@render children()}</section>

<style>
  section {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-2) 20px;
    border-bottom: 1px solid var(--line);
    background: var(--surface-selected);
  }
  .problem {
    background: var(--danger-soft);
  }
</style>
