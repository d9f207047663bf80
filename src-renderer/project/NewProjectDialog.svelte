<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { OPTIONAL_CHECKS, type DocumentFacts } from '../../src-main/api/projects.ts';
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import { baseLanguage } from '../../src-main/text/language.ts';
  import type { Client } from '../../src-main/workbench/clients/clients.ts';
  import { clientNamed, exchanged, gatherJobs, keepSetup, listClients } from '../state/clients.ts';
  import { chooseDrafts } from '../state/drafts.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import {
    chooseDocuments,
    createProject,
    inspectDocuments,
    withoutExtension,
  } from '../state/projects.ts';
  import type { SortedFiles } from '../state/projects.ts';
  import { settings as preferences } from '../state/settings.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import LanguageSelect from '../ui/LanguageSelect.svelte';
  import Message from '../ui/Message.svelte';
  import ClientSummary from './ClientSummary.svelte';
  import DraftsFields from './DraftsFields.svelte';
  import JobFields from './JobFields.svelte';
  import ListSection from './ListSection.svelte';
  import PairSummary from './PairSummary.svelte';
  import MarkupPreview from './MarkupPreview.svelte';
  import Resources from './Resources.svelte';
  import RevisionOffer from './RevisionOffer.svelte';
  import TableColumns from './TableColumns.svelte';

  interface Props {
    files: SortedFiles;
    facts: DocumentFacts;
    onclose: () => void;
  }
  let { files, facts: firstFacts, onclose }: Props = $props();

  let documents = $state.raw(untrack(() => files.documents));
  let facts = $state.raw(untrack(() => firstFacts));
  let name = $state(untrack(() => withoutExtension(documents[0]?.name ?? '')));
  let client = $state('');
  let deadline = $state('');
  let pair = $state({ ...preferences.pair, ...project.current?.settings.pair });
  let termbases = $state<{ id: string; enforced: boolean }[]>([]);
  let memories = $state<string[]>([]);
  let hidden = $state(false);
  let draftsFields = $state<DraftsFields>();
  let markup = $state(true);
  let patterns = $state<string[]>([]);
  let tableColumns = $state<TableColumns>();
  const tables = $derived(tableColumns?.columns() ?? []);
  let isBusy = $state(false);
  let fault = $state('');
  let clients = $state.raw<Client[]>([]);
  /** The client whose setup the form has, and the form's own choices from before that. */
  let known = $state.raw<Client>();
  let own: { pair: typeof pair; hidden: boolean; markup: boolean; patterns: string[] };
  const knownName = $derived(known?.name);
  let keepsSetup = $state(true);

  const listing = attempt(
    async () => {
      clients = await listClients();
      setClient(client);
    },
    (message) => (fault = message),
  );

  /** A known client brings its setup, and takes it away again when the name changes. */
  function setClient(typed: string) {
    client = typed;
    const next = clientNamed(clients, typed);
    if (next === known) return;
    if (!known) own = $state.snapshot({ pair, hidden, markup, patterns });
    ({ termbases, memories } = exchanged({ termbases, memories }, known?.setup, next?.setup));
    const [reading, { from, to }] = [next?.setup ?? own, next?.pairs[0] ?? own.pair];
    [hidden, markup, patterns] = [reading.hidden, reading.markup, [...reading.patterns]];
    [pair, known] = [{ from, to }, next];
    takePackageLanguages();
  }

  /** The client's settings that this form has no field for. */
  const settingsOf = ({ name, setup, pairs }: Client) => ({
    client: name,
    address: pairs.find(({ to }) => to === pair.to)?.address ?? null,
    goodMatch: setup.goodMatch,
    skippedChecks: OPTIONAL_CHECKS.filter((kind) => setup.skippedChecks.includes(kind)),
    abbreviations: [...setup.abbreviations],
  });

  /** A Trados package is translated from its own source language into one of its target languages. */
  function takePackageLanguages() {
    if (!facts.languages) return;
    const { from, targets } = facts.languages;
    const to = targets.find((code) => baseLanguage(code) === baseLanguage(pair.to)) ?? targets[0]!;
    pair = { from, to: targets.includes(pair.to) ? pair.to : to };
  }
  takePackageLanguages();

  async function setDocuments(chosen: ChosenFile[]) {
    [documents, facts] = [chosen, { ...facts, revisions: [] }];
    name ||= withoutExtension(chosen[0]?.name ?? '');
    const found = await attempt(
      () => inspectDocuments(chosen),
      (message) => (fault = message),
    );
    if (documents !== chosen) return;
    facts = found ?? { revisions: [] };
    takePackageLanguages();
  }

  async function addDocuments() {
    const added = await chooseDocuments('Choose the documents to translate', 'files');
    await setDocuments([...documents, ...added]);
  }

  async function create() {
    await Promise.all([listing, tableColumns!.settled()]);
    if (isBusy) return;
    fault = pair.from === pair.to ? 'The source and the target language are the same.' : '';
    if (fault) return;
    isBusy = true;
    const settings = {
      name,
      client,
      deadline: deadline || null,
      termbases,
      memories,
      hidden,
      markup,
      patterns,
      ...(known && settingsOf(known)),
      // Files that are added later are like these, if all of these are bilingual.
      columns: (!tables.includes(false) && tables.find(Boolean)) || null,
    };
    await attempt(
      async () => {
        const choice = await draftsFields!.choice();
        const drafts = choice && { drafts: choice.source };
        const isUnticked = known?.memory && !memories.includes(known.memory);
        const made = known && !isUnticked && (await gatherJobs(known.name));
        if (made) {
          // The form may stay open after a fault, and the new memory must then go with its client.
          clients = await listClients();
          [known, memories] = [clientNamed(clients, client), [made, ...memories]];
        }
        await createProject({
          settings: { ...settings, memories, ...drafts },
          pair,
          documents,
          tables,
        });
        const keeping = keepsSetup && settings.client ? attempt(keepSetup) : undefined;
        onclose();
        await keeping;
        if (choice) await attempt(() => chooseDrafts(choice));
      },
      (message) => (fault = message),
    );
    isBusy = false;
  }
</script>

<Dialog title="New project" width={620} {onclose} onsubmit={create}>
  {#each facts.revisions as known (known.index)}
    <RevisionOffer {known} document={documents[known.index]!} onaccept={onclose} />
  {/each}
  <JobFields bind:name bind:client={() => client, setClient} {clients} bind:deadline />
  {#if known}<ClientSummary client={known} bind:pair />{/if}
  <div class="halves">
    <Field label="Source language">
      <LanguageSelect bind:value={pair.from} codes={facts.languages && []} />
    </Field>
    <Field label="Target language">
      <LanguageSelect bind:value={pair.to} codes={facts.languages?.targets} />
    </Field>
  </div>
  <PairSummary {pair} />
  {#if facts.languages && facts.languages.targets.length > 1}
    <Message>
      The package has {facts.languages.targets.length} target languages. Choose the one that you translate
      into.
    </Message>
  {/if}
  {#key knownName}<DraftsFields bind:this={draftsFields} offered={known?.setup.drafts} />{/key}
  <ListSection title="Documents" adding="Add documents…" onadd={() => attempt(addDocuments)}>
    {#each documents as document, index (document.token)}
      <li>
        <FileText size={15} />
        <span class="truncate spacer">{document.name}</span>
        <Button
          kind="quiet"
          icon={X}
          label="Leave out {document.name}"
          onclick={() => setDocuments(documents.toSpliced(index, 1))}
        />
      </li>
    {:else}
      <li class="muted">Add the documents to translate.</li>
    {/each}
  </ListSection>
  <label class="choice">
    <input type="checkbox" bind:checked={hidden} />Also translate hidden text, slides and sheets
  </label>
  <TableColumns bind:this={tableColumns} {documents} {pair} />
  {#key knownName}<MarkupPreview
      {documents}
      {tables}
      {pair}
      {hidden}
      bind:markup
      bind:patterns
    />{/key}
  <Resources {pair} bind:termbases bind:memories bind:isBusy dropped={files} />
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    {#if client.trim()}
      <label class="choice spacer">
        <input type="checkbox" bind:checked={keepsSetup} />Keep for this client’s next job
      </label>
    {/if}
    <Button onclick={onclose}>Cancel</Button>
    <Button
      kind={facts.revisions.length > 0 ? 'normal' : 'primary'}
      type="submit"
      disabled={isBusy || documents.length === 0}
    >
      Create project
    </Button>
  {/snippet}
</Dialog>
