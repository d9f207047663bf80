<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    value: string;
    label: string;
  }
  let { value = $bindable(), label, ...rest }: Props = $props();
  let input: HTMLInputElement;

  export function focus() {
    input.focus();
    input.select();
  }
</script>

<div>
  <Search size={14} />
  <input
    bind:this={input}
    bind:value
    type="text"
    role="searchbox"
    aria-label={label}
    placeholder={label}
    {...rest}
  />
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 0 1 260px;
    align-items: center;
    min-width: 120px;
    max-height: var(--control-height);
    color: var(--text-muted);
  }
  div :global(svg) {
    position: absolute;
    left: var(--space-2);
    pointer-events: none;
  }
  div input {
    width: 100%;
    padding-left: 28px;
  }
</style>
