<!-- @component One term of a concept: a line, which opens to its grammar, forms and notes. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import {
    GENDERS,
    PARTS_OF_SPEECH,
    PROCESS_STATUSES,
    TERM_STATUSES,
  } from '../../src-main/api/termbases.ts';
  import type { Term } from '../../src-main/terms/concept.ts';
  import type { Interpretation } from '../../src-main/terms/interpretation.ts';
  import { processStatusOf, withProcessStatus } from '../../src-main/terms/process-status.ts';
  import type { FieldDefinition } from '../../src-main/workbench/termbases/preferences.ts';
  import { languageName } from '../../src-main/text/language.ts';
  import type { TermParadigm } from '../../src-main/workbench/termbases/corrections.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { paradigmOf } from '../state/termbases.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import type { EditableTerm } from './editable.ts';
  import ExtraFields from './ExtraFields.svelte';
  import { capitalised, describeMeaning, RELIABILITY_CODES } from './labels.ts';
  import ParadigmTable from './ParadigmTable.svelte';

  interface Props {
    termbaseId: string;
    term: EditableTerm;
    meaning: Interpretation | undefined;
    ownFields: readonly FieldDefinition[];
    isOpen: boolean;
    ontoggle: () => void;
    /** For a change that sends no `change` event. */
    oncommit: () => void;
    onremove: () => void;
  }
  let {
    termbaseId,
    term = $bindable(),
    meaning,
    ownFields,
    isOpen,
    ontoggle,
    oncommit,
    onremove,
  }: Props = $props();
  let paradigm = $state.raw<TermParadigm>();
  const title = $derived(term.text || 'the new term');
  const description = $derived(meaning && describeMeaning(term, meaning));
  /** The term whose forms are shown: the first that the text names. */
  const meant = $derived.by(() => {
    const first = meaning?.terms[0];
    return first && description ? { ...first, extra: term.extra } : term;
  });
  const isAsWritten = $derived(term.extra?.some(({ name }) => name === 'asWritten') ?? false);

  function setAsWritten(isSet: boolean) {
    const others = term.extra?.filter(({ name }) => name !== 'asWritten') ?? [];
    term.extra = isSet ? [...others, { name: 'asWritten', value: 'true' }] : others;
  }

  $effect(() => {
    const asked = $state.snapshot(meant);
    if (!isOpen || !asked.text.trim() || meaning?.terms.length === 0)
      return void (paradigm = undefined);
    let isCurrent = true;
    void attempt(() => paradigmOf(asked)).then((answer) => isCurrent && (paradigm = answer));
    return () => (isCurrent = false);
  });

  function correct({ forms, extra }: Term) {
    Object.assign(term, { forms, extra });
    oncommit();
  }

  const automatic = (guess?: string) => (guess ? `Auto (${guess})` : 'Not set');
</script>

<div class={['entry', { isOpen }]} role="group" aria-label={title}>
  <div class="line">
    <Button
      kind="quiet"
      icon={isOpen ? ChevronDown : ChevronRight}
      label="Forms and details of {title}"
      aria-expanded={isOpen}
      onclick={ontoggle}
    />
    <input
      class="text"
      bind:value={term.text}
      lang={term.language}
      maxlength="2000"
      spellcheck="false"
      placeholder="Dictionary form"
      aria-label="{languageName(term.language)} term"
    />
    {#if processStatusOf(term) !== 'approved'}<span class="process">
        <Badge>{capitalised(processStatusOf(term))}</Badge>
      </span>{/if}
    <select bind:value={term.status} aria-label="Status" class={term.status}>
      {#each TERM_STATUSES as status (status)}<option value={status}>
          {capitalised(status)}
        </option>{/each}
    </select>
    <Button kind="quiet" icon={X} label="Remove {title}" onclick={onremove} />
  </div>
  {#if description}<p class={['meaning', 'small', meaning?.doubt ? 'doubt' : 'muted']}>
      {description}
    </p>{/if}

  {#if isOpen}
    <div class="details">
      <div class="grammar">
        <Field label="Part of speech">
          <select
            bind:value={() => term.partOfSpeech ?? '', (x) => (term.partOfSpeech = x || undefined)}
          >
            <option value="">
              {automatic(term.partOfSpeech ? undefined : paradigm?.partOfSpeech)}
            </option>
            {#each PARTS_OF_SPEECH as x (x)}<option value={x}>{capitalised(x)}</option>{/each}
          </select>
        </Field>
        <Field label="Gender">
          <select bind:value={() => term.gender ?? '', (x) => (term.gender = x || undefined)}>
            <option value="">{automatic(term.gender ? undefined : paradigm?.gender)}</option>
            {#each GENDERS as x (x)}<option value={x}>{capitalised(x)}</option>{/each}
          </select>
        </Field>
        <Field label="Reliability">
          <select
            bind:value={() => term.reliability ?? '', (x) => (term.reliability = x || undefined)}
          >
            <option value="">Not set</option>
            {#each RELIABILITY_CODES as { grade, title } (grade)}<option value={grade}>
                {title}
              </option>{/each}
          </select>
        </Field>
      </div>
      {#if paradigm}<ParadigmTable term={meant} {paradigm} oncorrect={correct} />{/if}
      <label class="choice">
        <input
          type="checkbox"
          bind:checked={() => term.caseSensitive ?? false, (x) => (term.caseSensitive = x)}
        />
        Case-sensitive
      </label>
      {#if description || isAsWritten}
        <label class="choice">
          <input type="checkbox" bind:checked={() => isAsWritten, setAsWritten} />
          Take the text as it is written
        </label>
      {/if}
      <Field label="Context">
        <textarea bind:value={term.context} lang={term.language}></textarea>
      </Field>
      <div class="notes">
        <Field label="Usage note"><textarea bind:value={term.note}></textarea></Field>
        <Field label="Source"><textarea bind:value={term.source}></textarea></Field>
      </div>
      <div class="notes">
        <Field label="Process status">
          <select
            bind:value={
              () => processStatusOf(term), (x) => (term.extra = withProcessStatus(term, x).extra)
            }
          >
            {#each PROCESS_STATUSES as x (x)}<option value={x}>{capitalised(x)}</option>{/each}
          </select>
        </Field>
        <span></span>
      </div>
      <ExtraFields
        {termbaseId}
        level="term"
        own={ownFields}
        fields={term.extra}
        onchange={(extra) => correct({ ...term, extra })}
      />
    </div>
  {/if}
</div>

<style>
  .entry {
    margin-inline: calc(-1 * var(--space-2));
    padding: 2px var(--space-1);
    border-radius: var(--radius);
  }
  .isOpen {
    background: var(--surface-sunken);
    box-shadow: inset 0 0 0 1px var(--line);
    padding-block: var(--space-1);
  }
  .line {
    display: flex;
    gap: var(--space-1);
  }
  .text {
    flex: 1;
    font-weight: 500;
  }
  .process {
    align-self: center;
  }
  .meaning {
    padding: 2px var(--space-2) 2px 40px;
  }
  .doubt {
    color: var(--warning);
  }
  select.forbidden {
    color: var(--danger);
  }
  .details {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-2);
  }
  .grammar,
  .notes {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
  .grammar {
    grid-template-columns: 4fr 5fr 4fr;
  }
</style>
