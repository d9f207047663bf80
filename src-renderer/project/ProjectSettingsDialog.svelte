<script lang="ts">
  import { untrack } from 'svelte';
  import { CHECK_NAMES, OPTIONAL_CHECKS, type ProjectView } from '../../src-main/api/projects.ts';
  import { clientKey } from '../../src-main/text/clients.ts';
  import type { Client } from '../../src-main/workbench/clients/clients.ts';
  import { clientNamed, exchanged, keepSetup, listClients } from '../state/clients.ts';
  import { chooseDrafts } from '../state/drafts.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { changeProject, project } from '../state/project.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Message from '../ui/Message.svelte';
  import ColumnFields from './ColumnFields.svelte';
  import DraftsFields from './DraftsFields.svelte';
  import JobFields from './JobFields.svelte';
  import MarkupFields from './MarkupFields.svelte';
  import Resources from './Resources.svelte';
  import WordingFields from './WordingFields.svelte';

  let { settings, onclose }: { settings: ProjectView['settings']; onclose: () => void } = $props();

  const old = untrack(() => settings);
  const form = $state({
    name: old.name,
    client: old.client,
    deadline: old.deadline ?? '',
    termbases: old.termbases.map((used) => ({ ...used })),
    memories: [...old.memories],
    model: old.model,
    address: old.address,
    goodMatch: old.goodMatch,
    abbreviations: old.abbreviations.join(' '),
    markup: old.markup,
    patterns: [...old.patterns],
    columns: old.columns && { ...old.columns },
  });
  let checks = $state(OPTIONAL_CHECKS.filter((kind) => !old.skippedChecks.includes(kind)));
  let draftsFields: DraftsFields;
  let isBusy = $state(false);
  let fault = $state('');
  let clients = $state.raw<Client[]>([]);
  void attempt(async () => (clients = await listClients()));

  const former = $derived(clientNamed(clients, old.client));
  const client = $derived(clientNamed(clients, form.client));
  const isMoved = $derived(!!former && clientKey(form.client) !== clientKey(old.client));
  /** An older job, or one that comes from another client, does not change a setup unasked. */
  let keepsSetup = $derived(client ? client.job === project.current?.id : !isMoved);

  /** A job that goes to another client leaves the termbases and memories of the former. */
  function setClient(typed: string) {
    const attachedTo = (known?: Client) => known && (known === former ? old : known.setup);
    const before = client;
    form.client = typed;
    if (client !== before)
      Object.assign(form, exchanged(form, attachedTo(before), $state.snapshot(attachedTo(client))));
  }

  function save() {
    if (isBusy) return;
    const change = {
      ...form,
      deadline: form.deadline || null,
      abbreviations: form.abbreviations.split(/[\s,;]+/).filter(Boolean),
      skippedChecks: OPTIONAL_CHECKS.filter((kind) => !checks.includes(kind)),
    };
    return attempt(
      async () => {
        const choice = await draftsFields.choice();
        await changeProject(change);
        if (choice) await chooseDrafts(choice);
        if (keepsSetup && change.client) await keepSetup();
        onclose();
      },
      (message) => (fault = message),
    );
  }
</script>

<Dialog title="Project settings" width={620} {onclose} onsubmit={save}>
  <JobFields
    bind:name={form.name}
    bind:client={() => form.client, setClient}
    {clients}
    bind:deadline={form.deadline}
  />
  {#if isMoved}
    <Message tone="warning">
      The job no longer uses the termbases and memories that it had for {old.client}. Tick those
      that it should keep.
    </Message>
  {/if}
  <DraftsFields bind:this={draftsFields} saved={old.drafts} />
  <WordingFields pair={old.pair} bind:model={form.model} bind:address={form.address} />
  <Resources
    pair={old.pair}
    hasJob
    bind:termbases={form.termbases}
    bind:memories={form.memories}
    bind:isBusy
  />
  <div class="halves">
    <Field label="Prefer a match to the machine from (%)">
      <input type="number" min="50" max="101" required bind:value={form.goodMatch} />
    </Field>
    <Field label="Abbreviations, for files added later">
      <input bind:value={form.abbreviations} placeholder="Pos. Tab. incl." />
    </Field>
  </div>
  <details>
    <summary>Markup in files added later</summary>
    <div class="markup">
      <MarkupFields bind:markup={form.markup} bind:patterns={form.patterns} />
    </div>
  </details>
  <details>
    <summary>Tables in files added later</summary>
    <div class="markup"><ColumnFields bind:columns={form.columns} /></div>
  </details>
  <section aria-label="Checks">
    <h3>Checks <span class="muted small">Terms and tags are always checked.</span></h3>
    <div class="checks">
      {#each OPTIONAL_CHECKS as kind (kind)}
        <label class="choice">
          <input type="checkbox" value={kind} bind:group={checks} />{CHECK_NAMES[kind]}
        </label>
      {/each}
    </div>
  </section>
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    {#if form.client.trim()}
      <label class="choice spacer">
        <input type="checkbox" bind:checked={keepsSetup} />Keep for this client’s next job
      </label>
    {/if}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={isBusy}>Save</Button>
  {/snippet}
</Dialog>

<style>
  h3 span {
    margin-left: 6px;
    font-weight: 400;
  }
  summary {
    cursor: pointer;
  }
  .markup {
    display: grid;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }
  .checks {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px var(--space-3);
    margin-top: var(--space-2);
  }
</style>
