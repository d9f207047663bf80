<!-- @component A label above one input, select or textarea. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<div>
  <label><span>{label}</span>{@render children()}</label>
  {#if hint}<p class="muted small">{hint}</p>{/if}
</div>

<style>
  div,
  label {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }
  span {
    color: var(--text-muted);
    font-size: var(--font-small);
    font-weight: 500;
  }
</style>
