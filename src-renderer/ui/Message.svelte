<!-- @component An error, a warning or a note, shown where it applies. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  let { tone = 'info', children }: { tone?: 'info' | 'warning' | 'danger'; children: Snippet } =
    $props();
  const Glyph = $derived({ info: Info, warning: TriangleAlert, danger: CircleAlert }[tone]);
</script>

<div class="message {tone}" role={tone === 'danger' ? 'alert' : 'status'}>
  <Glyph size={15} />
  <div class="text">{@render children()}</div>
</div>

<style>
  .message {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-hover);
  }
  .message > :global(svg) {
    margin-top: 2px;
  }
  .text {
    flex: 1;
    min-width: 0;
    color: var(--text);
    overflow-wrap: anywhere;
  }
  .warning {
    background: var(--warning-soft);
    color: var(--warning);
  }
  .danger {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
