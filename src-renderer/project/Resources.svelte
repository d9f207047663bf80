<!-- @component Picks a project's termbases and memories from the user's own, or imports new ones.
  What is imported here is deleted again unless the project's settings are saved with it. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import type { Restriction } from '../../src-main/terms/restriction.ts';
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import {
    chooseMemories,
    chooseTermbases,
    discardImports,
    importMemory,
    importTermbase,
  } from '../state/projects.ts';
  import { readLibrary, type Library, type SortedFiles } from '../state/projects.ts';
  import RestrictionFields from '../termbase/RestrictionFields.svelte';
  import { count } from '../ui/format.ts';
  import Badge from '../ui/Badge.svelte';
  import Message from '../ui/Message.svelte';
  import ListSection from './ListSection.svelte';

  interface Props {
    pair: LanguagePair;
    termbases: { id: string; enforced: boolean; restriction?: Restriction | undefined }[];
    memories: string[];
    isBusy: boolean;
    /** Files to import straight away. */
    dropped?: SortedFiles;
    /** Whether the project is open, so that a termbase can be tried on its text. */
    hasJob?: boolean;
  }
  let {
    pair,
    termbases = $bindable(),
    memories = $bindable(),
    isBusy = $bindable(),
    dropped,
    hasJob = false,
  }: Props = $props();

  let library = $state.raw<Library>();
  let isClosed = false;
  let fault = $state('');
  let remarks = $state<string[]>([]);

  /** The termbase whose enforced part is shown. In an open project, that is the one last enforced. */
  let examined = $state('');
  const examine = (id: string) => void (hasJob && (examined = id));

  const named = untrack(() => termbases.map((used) => ({ ...used })));
  /** The project's termbases that are not on this computer. They stay until the user unticks them. */
  const missing = $derived(
    named.filter(({ id }) => library?.termbases.every((each) => each.id !== id)),
  );

  async function working(work: () => Promise<void>) {
    if (isBusy) return;
    [isBusy, fault] = [true, ''];
    await attempt(work, (message) => (fault = message));
    library = (await attempt(readLibrary)) ?? library;
    isBusy = false;
  }

  async function addTermbases(files: readonly ChosenFile[]) {
    for (const file of files) {
      if (isClosed) return;
      const { id, enforced, remarks: said } = await importTermbase(file, pair);
      termbases.push({ id, enforced });
      if (said.length > 0) remarks.push(`${file.name}: ${said.join(' ')}`);
    }
  }

  async function addMemories(files: readonly ChosenFile[]) {
    for (const file of files) if (!isClosed) memories.push(await importMemory(file));
  }

  onMount(() =>
    working(async () => {
      library = await readLibrary();
      await addTermbases(dropped?.termbases ?? []);
      await addMemories(dropped?.memories ?? []);
    }),
  );

  onDestroy(() => {
    isClosed = true;
    void attempt(discardImports);
  });

  function toggle(id: string, enforced: boolean) {
    const isUsed = termbases.some((used) => used.id === id);
    termbases = isUsed
      ? termbases.filter((used) => used.id !== id)
      : [...termbases, { id, enforced }];
    examine(id);
  }
</script>

<ListSection
  title="Termbases"
  adding="Import a termbase…"
  {isBusy}
  onadd={() => working(async () => addTermbases(await chooseTermbases()))}
>
  {#each missing as { id, enforced } (id)}
    <li>
      <label class="choice spacer">
        <input
          type="checkbox"
          checked={termbases.some((used) => used.id === id)}
          onchange={() => toggle(id, enforced)}
        />
        <span class="truncate">A termbase that is not on this computer</span>
        <Badge tone="danger">Missing</Badge>
      </label>
      <span class="muted small">{enforced ? 'Enforced' : 'For reference'}</span>
    </li>
  {/each}
  {#each library?.termbases ?? [] as { id, name, concepts, enforcedByDefault } (id)}
    {const rank = $derived(termbases.findIndex((used) => used.id === id))}
    <li>
      <label class="choice spacer">
        <input type="checkbox" checked={rank >= 0} onchange={() => toggle(id, enforcedByDefault)} />
        <span class="truncate">{name}</span>
        <span class="muted small">{count(concepts, 'concept')}</span>
      </label>
      {#if rank > 0}
        <button
          type="button"
          class="link small"
          title="Where termbases disagree, the first one wins"
          onclick={() => termbases.unshift(...termbases.splice(rank, 1))}
        >
          Put first
        </button>
      {:else if rank === 0 && termbases.length > 1}
        <span class="muted small">First</span>
      {/if}
      {#if termbases[rank]?.enforced}
        <button
          type="button"
          class="link small"
          aria-expanded={examined === id}
          onclick={() => (examined = examined === id ? '' : id)}
        >
          What it enforces
        </button>
      {/if}
      {#if termbases[rank]}
        <select
          aria-label="Use of {name}"
          bind:value={termbases[rank].enforced}
          onchange={() => examine(id)}
        >
          <option value={true}>Enforced</option>
          <option value={false}>For reference</option>
        </select>
      {/if}
    </li>
  {:else}
    <li class="muted">
      Import a TBX file or a spreadsheet. Its terms will be in every translation.
    </li>
  {/each}
</ListSection>
{#each termbases.filter(({ id, enforced }) => enforced && id === examined) as used (used.id)}
  <RestrictionFields
    id={used.id}
    name={library?.termbases.find(({ id }) => id === used.id)?.name ?? 'it'}
    restriction={used.restriction}
    {hasJob}
    onchange={(restriction) => (used.restriction = restriction)}
  />
{/each}

<ListSection
  title="Memories"
  adding="Import a memory…"
  {isBusy}
  onadd={() => working(async () => addMemories(await chooseMemories()))}
>
  {#each library?.memories ?? [] as { id, name, units } (id)}
    <li>
      <label class="choice spacer">
        <input type="checkbox" value={id} bind:group={memories} />
        <span class="truncate">{name}</span>
        <span class="muted small">{count(units, 'unit')}</span>
      </label>
    </li>
  {:else}
    <li class="muted">The project has a memory of its own. Import a TMX file to add another.</li>
  {/each}
</ListSection>

{#each remarks as remark, index (index)}<Message tone="warning">{remark}</Message>{/each}
{#if fault}<Message tone="danger">{fault}</Message>{/if}

<style>
  label {
    min-width: 0;
    white-space: nowrap;
  }
</style>
