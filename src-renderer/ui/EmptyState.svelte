<!-- @component Fills an empty screen or list, and says what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon.ts';

  interface Props {
    icon: Icon;
    title: string;
    text: string;
    /** Buttons. */
    children?: Snippet;
  }
  let { icon: Glyph, title, text, children }: Props = $props();
</script>

<div class="empty">
  <div class="glyph"><Glyph size={22} strokeWidth={1.6} /></div>
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: var(--space-6);
    text-align: center;
  }
  .glyph {
    display: grid;
    place-items: center;
    width: 48px;
    height: 48px;
    margin-bottom: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface-sunken);
    color: var(--text-muted);
  }
  p {
    max-width: 420px;
    text-wrap: balance;
  }
  .actions {
    display: flex;
    gap: var(--space-2);
    margin-top: var(--space-3);
  }
</style>
