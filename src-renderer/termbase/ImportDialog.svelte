<!-- @component Shows what a file holds, and asks what to take from it and where to put it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Input } from '../../src-main/api/messages.ts';
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import type { Layout } from '../../src-main/formats/termbases/columns.ts';
  import { canonicalLanguage, languageName } from '../../src-main/text/language.ts';
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import type { ImportPlan } from '../../src-main/workbench/termbases/import-plan.ts';
  import type { FilePreview } from '../../src-main/workbench/termbases/preview.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { planImport, previewFile, termbases } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { count } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';
  import ColumnPreview from './ColumnPreview.svelte';
  import FacetChoice from './FacetChoice.svelte';
  import ImportPlanView from './ImportPlanView.svelte';
  import { MIN_RELIABILITY_CHOICES } from './labels.ts';

  interface Props {
    file: ChosenFile;
    /** The first guess for a glossary that names no languages. */
    pair: LanguagePair;
    /** The termbase to offer first; empty for a new one. */
    into: string;
    /** The termbase on the screen, for which a review workbook is taken to be. */
    shown: string;
    onimport: (input: Input<'termbases.import'>) => void;
    onclose: () => void;
  }
  let { file, pair, into: offered, shown, onimport, onclose }: Props = $props();

  let preview = $state.raw<FilePreview>();
  let error = $state('');
  let layout = $state.raw<Layout>();
  let into = $state(untrack(() => offered));
  let name = $state(untrack(() => file.name.replace(/\.\w+$/, '').slice(0, 200)));
  let languages = $state<string[]>([]);
  let domains = $state<string[]>([]);
  let minReliability = $state<2 | 3 | 4>();
  let removeMissing = $state(false);
  let takeTheirs = $state<number[]>([]);
  /** Null if the import is too large to try. */
  let plan = $state.raw<ImportPlan | null>();
  /** Whether the plan is that of the present choices. */
  let isPlanned = $state(false);
  let planError = $state('');

  $effect(() => {
    const input = { file, pair: untrack(() => pair), layout };
    let isCurrent = true;
    void attempt(
      () => previewFile(input),
      (message) => (error = message),
    ).then((answer) => {
      if (!isCurrent) return;
      preview = answer;
      if (isReview) into = shown;
    });
    return () => (isCurrent = false);
  });

  const isReview = $derived(preview?.reviewRows !== undefined);
  const isReadable = $derived((isReview || Boolean(preview?.concepts)) && !preview?.fault);
  const options = $derived({
    file,
    pair: untrack(() => pair),
    layout,
    languages: [...languages],
    domains: [...domains],
    minReliability,
    removeMissing,
    takeTheirs: [...takeTheirs],
  });

  $effect(() => {
    [isPlanned, planError] = [false, ''];
    if (!into || !isReadable) return;
    const input = { ...options, into };
    let isCurrent = true;
    void attempt(
      () => planImport(input),
      (message) => isCurrent && (planError = message),
    ).then((answer) => isCurrent && ([plan, isPlanned] = [answer, answer !== undefined]));
    return () => (isCurrent = false);
  });

  const isReady = $derived(isReadable && (into ? isPlanned : !isReview && name.trim() !== ''));

  /** The dialog opens before the file is read, with nothing but Cancel to take the focus. */
  const takeFocus = (select: HTMLElement) => select.focus({ preventScroll: true });

  function submit() {
    if (!isReady) return;
    const place = into ? { into } : { name };
    onimport({ ...options, ...place });
  }
</script>

<Dialog
  title="Import {file.name}"
  width={preview?.table || into ? 900 : 600}
  {onclose}
  onsubmit={submit}
>
  {#if error}
    <Message tone="danger">{error}</Message>
  {:else if !preview}
    <p class="muted" role="status">Reading the file…</p>
  {:else}
    <p class="muted">
      {#if isReview}A review workbook · {count(preview.reviewRows ?? 0, 'row')}{:else}
        {preview.isIate ? 'IATE, ' : ''}{preview.format} ·
        {preview.isComplete ? '' : 'more than '}{count(preview.concepts, 'concept')}{/if}
    </p>
    {#if preview.table}
      <ColumnPreview
        rows={preview.table.rows}
        layout={layout ?? preview.table.layout}
        onchange={(next) => ([layout, languages, domains] = [next, [], []])}
      />
    {/if}
    {#if preview.fault}<Message tone="danger">{preview.fault}</Message>{/if}
    {#if preview.languages.length > 2 || preview.domains.length > 1 || !preview.isComplete}
      <div class="grid">
        <FacetChoice
          title="Languages"
          options={preview.languages}
          bind:chosen={languages}
          isComplete={preview.isComplete}
          nameOf={languageName}
          parse={canonicalLanguage}
        />
        {#if preview.domains.length > 0}
          <FacetChoice
            title="Domains"
            options={preview.domains}
            bind:chosen={domains}
            isComplete={preview.isComplete}
          />
        {/if}
      </div>
    {/if}
    <div class="grid">
      {#if preview.hasReliability}
        <Field label="Least reliability">
          <select bind:value={minReliability}>
            <option value={undefined}>Any</option>
            {#each MIN_RELIABILITY_CHOICES as { grade, title } (grade)}<option value={grade}>
                {title}
              </option>{/each}
          </select>
        </Field>
      {/if}
      <Field label="Import into">
        <select bind:value={into} {@attach takeFocus}>
          {#if !isReview}<option value="">A new termbase</option>{/if}
          {#each termbases.all?.filter(({ fault }) => !fault) ?? [] as { id, name } (id)}<option
              value={id}
            >
              {name}
            </option>{/each}
        </select>
      </Field>
      {#if !into && !isReview}<Field label="Name">
          <input bind:value={name} maxlength="200" />
        </Field>{/if}
    </div>
    {#if planError}
      <Message tone="danger">{planError}</Message>
    {:else if into && plan}
      <ImportPlanView {plan} bind:removeMissing bind:takeTheirs />
    {:else if into && isReadable}
      <p class="muted small" role="status">
        {plan === null
          ? 'This is too large to compare first. Concepts that are there already are updated. Your edits are kept, and you decide where the file contradicts them.'
          : 'Comparing it with the termbase…'}
      </p>
    {:else if preview.isIate}
      <p class="muted small">
        Projects use IATE for reference. Promote the terms that a job needs from “Terms in this
        document”.
      </p>
    {/if}
  {/if}

  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={!isReady}>Import</Button>
  {/snippet}
</Dialog>

<style>
  .grid {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
  }
</style>
