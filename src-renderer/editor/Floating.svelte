<!-- @component A card above everything else, under a place on the screen or else over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    at: { left: number; top: number; bottom: number };
    children: Snippet;
  }
  let { at, children }: Props = $props();

  function place(card: HTMLElement) {
    card.showPopover();
    const { width, height } = card.getBoundingClientRect();
    const fitsBelow = at.bottom + height + 12 < innerHeight;
    card.style.left = `${Math.max(8, Math.min(at.left - 10, innerWidth - width - 8))}px`;
    card.style.top = `${fitsBelow ? at.bottom + 6 : Math.max(8, at.top - height - 6)}px`;
  }
</script>

<div popover="manual" {@attach place}>{@render children()}</div>

<style>
  div {
    inset: auto;
    margin: 0;
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--surface-raised);
    color: var(--text);
    font-size: var(--font-normal);
    box-shadow: var(--shadow);
  }
</style>
