<script lang="ts">
  import { ASSIST_COMMANDS } from '../editor/assist-commands.ts';
  import { EDITOR_COMMANDS } from '../editor/editor-commands.ts';
  import { SEGMENT_COMMANDS } from '../editor/segment-commands.ts';
  import { allCommands, boundKey, type Command } from '../state/commands.svelte.ts';
  import { keyOf } from '../state/keys.ts';
  import { keyLabel } from '../state/mac-keys.ts';
  import { changeSettings, settings } from '../state/settings.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import SearchBox from '../ui/SearchBox.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let query = $state('');
  let listening = $state<string | null>(null);
  let remark = $state('');

  const commands = $derived([
    ...new Set([...SEGMENT_COMMANDS, ...ASSIST_COMMANDS, ...EDITOR_COMMANDS, ...allCommands()]),
  ]);
  const shown = $derived(
    commands.filter((command) =>
      `${command.title} ${boundKey(command)}`.toLowerCase().includes(query.toLowerCase()),
    ),
  );

  function bind(command: Command, event: KeyboardEvent) {
    const key = listening === command.id ? keyOf(event) : null;
    if (!key || key.endsWith('Tab')) return;
    event.preventDefault();
    if (key === 'Escape') return void (listening = null);
    const isRemoval = key === 'Backspace';
    if (!isRemoval && (!/^(Ctrl|Alt)\+|F\d+$|Page/.test(key) || /^Ctrl\+[ACVX]$/.test(key))) {
      return void (remark = `${key} is needed for typing. Use Ctrl, Alt or a function key.`);
    }
    const losers = commands.filter((other) => other !== command && boundKey(other) === key);
    const freed = Object.fromEntries(losers.map(({ id }) => [id, '']));
    changeSettings({ keys: { ...settings.keys, ...freed, [command.id]: isRemoval ? '' : key } });
    remark = losers[0] ? `“${losers[0].title}” had ${key}, and now has no key.` : '';
    listening = null;
  }
</script>

<Dialog title="Preferences" width={620} {onclose}>
  <div class="fields">
    <Field label="Theme">
      <select bind:value={() => settings.theme, (theme) => changeSettings({ theme })}>
        <option value="system">As the system</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </Field>
    <Field label="Text size">
      <select bind:value={() => settings.textSize, (textSize) => changeSettings({ textSize })}>
        {#each { length: 20 }, index (index)}<option value={11 + index}>
            {11 + index} px
          </option>{/each}
      </select>
    </Field>
    <Field label="Keys">
      <select bind:value={() => settings.keyPreset, (keyPreset) => changeSettings({ keyPreset })}>
        <option value="trados">As in Trados</option>
        <option value="memoq">As in memoQ</option>
      </select>
    </Field>
  </div>
  <div class="search">
    <SearchBox label="Find a command or a key" bind:value={query} />
    <Button
      kind="quiet"
      disabled={Object.keys(settings.keys).length === 0}
      onclick={() => changeSettings({ keys: {} })}
    >
      Reset my keys
    </Button>
  </div>
  <ul>
    {#each shown as command (command.id)}
      <li>
        <button
          type="button"
          onclick={() => (listening = command.id)}
          onblur={() => (listening = null)}
          onkeydown={(event) => bind(command, event)}
        >
          <span class="spacer">{command.title}</span>
          {#if listening === command.id}
            <span class="link small">Press the new key, or Backspace for none</span>
          {:else if boundKey(command)}
            <kbd>{keyLabel(boundKey(command))}</kbd>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
  {#snippet actions()}
    <span class="muted spacer" role="status">
      {remark || 'Choose a command to change its key.'}
    </span>
    <Button kind="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-3);
  }
  .search {
    display: flex;
    justify-content: space-between;
    margin-top: var(--space-2);
  }
  ul {
    height: 320px;
    padding: var(--space-1);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  button {
    display: flex;
    align-items: center;
    width: 100%;
    height: 30px;
    padding: 0 var(--space-2);
    border-radius: 4px;
  }
  button:hover {
    background: var(--surface-hover);
  }
</style>
