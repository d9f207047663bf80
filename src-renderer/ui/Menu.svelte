<!-- @component A button that opens a list of actions. With `text` it is a labelled button. -->
<script lang="ts" module>
  import type { Icon } from './icon.ts';

  export interface MenuItem {
    title: string;
    run: () => unknown;
    icon?: Icon;
    /** The key to show. */
    key?: string;
    danger?: boolean;
    disabled?: boolean;
    /** Draws a line above the item. */
    divided?: boolean;
  }
</script>

<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    text?: string;
    icon?: Icon;
    items: readonly MenuItem[];
  }
  let { label, text, icon, items }: Props = $props();
  const id = $props.id();
  let list: HTMLElement;
  let isOpen = $state(false);

  const enabled = () => [...list.querySelectorAll<HTMLElement>('button:enabled')];

  $effect(() => {
    if (isOpen) enabled()[0]?.focus();
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Tab') list.hidePopover();
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = enabled();
    const index = buttons.indexOf(document.activeElement as HTMLElement);
    buttons.at((index + step) % buttons.length)?.focus();
  }

  function choose(item: MenuItem) {
    list.hidePopover();
    item.run();
  }
</script>

{#if text}
  <Button {icon} popovertarget={id} aria-haspopup="menu">{text}<ChevronDown size={13} /></Button>
{:else}
  <Button kind="quiet" icon={icon ?? Ellipsis} {label} popovertarget={id} aria-haspopup="menu" />
{/if}
<div
  bind:this={list}
  {id}
  popover="auto"
  role="menu"
  tabindex="-1"
  aria-label={label}
  {onkeydown}
  ontoggle={(event) => (isOpen = event.newState === 'open')}
>
  {#if isOpen}
    {#each items as item (item.title)}
      {#if item.divided}<hr />{/if}
      <button
        type="button"
        role="menuitem"
        class={{ danger: item.danger }}
        disabled={item.disabled}
        onclick={() => choose(item)}
      >
        {#if item.icon}<item.icon size={15} />{/if}
        <span class="spacer">{item.title}</span>
        {#if item.key}<span class="muted small">{item.key}</span>{/if}
      </button>
    {/each}
  {/if}
</div>

<style>
  div {
    inset: auto;
    min-width: 200px;
    max-height: 80vh;
    margin: var(--space-1) 0;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--surface-raised);
    color: var(--text);
    box-shadow: var(--shadow);
    position-area: bottom span-left;
    position-try-fallbacks: flip-block, flip-inline;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    height: var(--control-height);
    padding: 0 var(--space-2);
    border-radius: 4px;
    white-space: nowrap;
  }
  button:hover:enabled,
  button:focus-visible {
    background: var(--surface-hover);
  }
  button:disabled {
    opacity: 0.5;
  }
  .muted {
    margin-left: var(--space-4);
  }
  .danger {
    color: var(--danger);
  }
  hr {
    margin: var(--space-1) 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
