<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, action, children }: { title: string; action?: Snippet; children: Snippet } =
    $props();
</script>

<section aria-label={title}>
  <header>
    <h2 class="caption">{title}</h2>
    {@render action?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  section:last-child {
    border-bottom: 0;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
</style>
