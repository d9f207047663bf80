<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    note?: string;
    /** Beside the title. */
    controls?: Snippet;
    children: Snippet;
  }
  let { title, note, controls, children }: Props = $props();
</script>

<section aria-label={title}>
  <div class="head">
    <div class="spacer">
      <h2>{title}</h2>
      {#if note}<p class="muted small">{note}</p>{/if}
    </div>
    {@render controls?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    min-width: 0;
  }

  .head {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-bottom: var(--space-2);
  }

  h2 {
    font-size: 14px;
  }
</style>
