<script lang="ts" generics="Id extends string">
  interface Props {
    label: string;
    tabs: readonly { id: Id; title: string }[];
    value: Id;
  }
  let { label, tabs, value = $bindable() }: Props = $props();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const index = (tabs.findIndex(({ id }) => id === value) + step + tabs.length) % tabs.length;
    value = tabs[index]!.id;
    event.currentTarget.parentElement?.querySelectorAll('button')[index]?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as { id, title } (id)}
    <button
      type="button"
      role="tab"
      aria-selected={id === value}
      tabindex={id === value ? 0 : -1}
      onclick={() => (value = id)}
      {onkeydown}
    >
      {title}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 2px;
  }
  button {
    height: var(--control-height);
    padding: 0 10px;
    border-radius: var(--radius);
    color: var(--text-muted);
    font-weight: 500;
    white-space: nowrap;
  }
  button:hover {
    color: var(--text);
  }
  [aria-selected='true'] {
    background: color-mix(in srgb, var(--text) 9%, transparent);
    color: var(--text);
  }
</style>
