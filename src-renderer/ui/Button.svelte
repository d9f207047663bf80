<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon.ts';
  import { oneAtATime } from './one-at-a-time.ts';

  interface Props extends HTMLButtonAttributes {
    kind?: 'normal' | 'primary' | 'quiet' | 'danger';
    icon?: Icon;
    /** Names a button that shows only its icon. */
    label?: string;
  }
  let { kind = 'normal', icon: Glyph, label, children, onclick, ...rest }: Props = $props();

  const click: Props['onclick'] = oneAtATime((event) => onclick?.(event));
</script>

<button
  type="button"
  class={[kind, !children && 'square']}
  aria-label={label}
  title={label}
  onclick={click}
  {...rest}
>
  {#if Glyph}<Glyph size={15} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control-height);
    padding: 0 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-weight: 500;
    white-space: nowrap;
  }
  button:hover:enabled {
    background: var(--surface-hover);
  }
  /* A button that is only busy stays enabled, or it would lose the focus. */
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.5;
  }
  .square {
    width: var(--control-height);
    padding: 0;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    outline-offset: 1px;
  }
  button.primary:hover:enabled {
    background: color-mix(in srgb, var(--accent) 88%, var(--text));
  }
  .quiet {
    border-color: transparent;
    background: none;
    color: var(--text-muted);
  }
  .quiet:hover:enabled {
    color: var(--text);
  }
  .danger {
    color: var(--danger);
  }
  button[aria-pressed='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
