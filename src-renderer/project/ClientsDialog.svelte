<!-- @component The clients, which can be renamed or deleted. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import type { Client } from '../../src-main/workbench/clients/clients.ts';
  import { deleteClient, listClients, renameClient } from '../state/clients.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Message from '../ui/Message.svelte';

  let { onchange, onclose }: { onchange: () => void; onclose: () => void } = $props();
  let clients = $state.raw<Client[] | null>(null);
  /** The client that is being renamed or deleted. */
  let asked = $state.raw<{ name: string; action: 'rename' | 'delete' } | null>(null);
  let to = $state('');
  let fault = $state('');

  const run = (action: () => Promise<unknown>) => attempt(action, (message) => (fault = message));
  const load = async () => (clients = await listClients());
  onMount(() => run(load));

  function ask(next: typeof asked) {
    [asked, to, fault] = [next, next?.name ?? '', ''];
  }

  const change = (action: () => Promise<void>) =>
    run(async () => {
      await action();
      await load();
      ask(null);
      onchange();
    });
</script>

<Dialog title="Clients" width={560} {onclose}>
  {#if clients?.length}
    <ul>
      {#each clients as { name, pairs } (name)}
        <li aria-label={name}>
          <p class="spacer">
            {name}
            <span class="muted small">
              {pairs.map((pair) => `${pair.from} → ${pair.to}`).join(', ')}
            </span>
          </p>
          <Button onclick={() => ask({ name, action: 'rename' })}>Rename…</Button>
          <Button
            kind="quiet"
            icon={Trash}
            label="Delete {name}"
            onclick={() => ask({ name, action: 'delete' })}
          />
        </li>
      {/each}
    </ul>
  {:else if clients}
    <Message>There are no clients yet. Name one in a new project.</Message>
  {/if}
  {#if fault && !asked}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}<Button kind="primary" onclick={onclose}>Done</Button>{/snippet}
</Dialog>

{#if asked?.action === 'rename'}
  <Dialog
    title="Rename “{asked.name}”"
    width={440}
    onclose={() => ask(null)}
    onsubmit={() => change(() => renameClient(asked!.name, to))}
  >
    <Field label="Name"><input bind:value={to} required maxlength="300" pattern=".*\S.*" /></Field>
    <p class="muted">Its projects, its rates and its memory get the new name too.</p>
    {#if fault}<Message tone="danger">{fault}</Message>{/if}
    {#snippet actions()}
      <Button onclick={() => ask(null)}>Cancel</Button>
      <Button kind="primary" type="submit">Rename</Button>
    {/snippet}
  </Dialog>
{:else if asked}
  <Dialog title="Delete the client “{asked.name}”?" width={440} onclose={() => ask(null)}>
    <p>The setup and the rates for its next job are deleted. This cannot be undone.</p>
    <p>Its projects stay, without a client. Its memory and its termbases stay too.</p>
    {#if fault}<Message tone="danger">{fault}</Message>{/if}
    {#snippet actions()}
      <Button onclick={() => ask(null)}>Cancel</Button>
      <Button kind="danger" onclick={() => change(() => deleteClient(asked!.name))}>
        Delete the client
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-block: 5px;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  span {
    margin-left: var(--space-2);
  }
</style>
