<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { allCommands, boundKey, canRun, runCommand } from '../state/commands.svelte.ts';
  import { keyLabel } from '../state/mac-keys.ts';
  import { modal } from '../ui/modal.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();
  let query = $state('');
  let chosen = $state(0);

  const commands = untrack(() => allCommands().filter(canRun).reverse()).sort((a, b) =>
    a.title.localeCompare(b.title),
  );
  const found = $derived.by(() => {
    const text = query.trim().toLowerCase();
    const rank = (title: string) => (title.toLowerCase().startsWith(text) ? 0 : 1);
    return commands
      .filter(({ title }) => text.split(/\s+/).every((word) => title.toLowerCase().includes(word)))
      .sort((a, b) => rank(a.title) - rank(b.title));
  });

  $effect(() => document.getElementById(`command-${chosen}`)?.scrollIntoView({ block: 'nearest' }));

  /** The command runs once the focus is back where it was. */
  async function run(id: string) {
    onclose();
    await tick();
    runCommand(id);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.isComposing) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const command = found[chosen];
    if (step && command) chosen = (chosen + step + found.length) % found.length;
    else if (event.key === 'Enter' && command) void run(command.id);
    else return;
    event.preventDefault();
  }
</script>

<dialog {@attach modal} aria-label="Command palette" closedby="any" oncancel={onclose}>
  <input
    bind:value={query}
    role="combobox"
    aria-label="Command"
    aria-expanded="true"
    aria-controls="commands"
    aria-activedescendant={found.length > 0 ? `command-${chosen}` : undefined}
    placeholder="Type a command…"
    oninput={() => (chosen = 0)}
    {onkeydown}
  />
  <div id="commands" role="listbox" aria-label="Commands" hidden={found.length === 0}>
    {#each found as command, index (command.id)}
      <button
        id="command-{index}"
        role="option"
        tabindex="-1"
        aria-selected={index === chosen}
        onclick={() => run(command.id)}
      >
        <span class="spacer">{command.title}</span>
        {#if boundKey(command)}<kbd>{keyLabel(boundKey(command))}</kbd>{/if}
      </button>
    {/each}
  </div>
  {#if found.length === 0}<p class="muted">No command matches.</p>{/if}
</dialog>

<style>
  dialog {
    width: 560px;
    margin-top: 12vh;
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--surface-raised);
    color: inherit;
    box-shadow: var(--shadow);
  }
  dialog input {
    width: 100%;
    height: 46px;
    padding: 0 var(--space-4);
    border-width: 0 0 1px;
    border-color: var(--line);
    border-radius: 0;
    outline: none;
    background: none;
    font-size: var(--font-large);
  }
  div {
    max-height: min(400px, 60vh);
    padding: 6px;
    overflow: auto;
  }
  button {
    display: flex;
    align-items: center;
    width: 100%;
    height: 32px;
    padding: 0 10px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--surface-hover);
  }
  button[aria-selected='true'] {
    background: var(--accent-soft);
  }
  p {
    padding: var(--space-4);
  }
</style>
