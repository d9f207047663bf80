<!-- @component Edits one concept, or a new one. Each field is saved as soon as it is left. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onDestroy, onMount, tick, untrack } from 'svelte';
  import type { ExtraField } from '../../src-main/terms/concept.ts';
  import type { Interpretation } from '../../src-main/terms/interpretation.ts';
  import { languageName, type LanguagePair } from '../../src-main/text/language.ts';
  import type { ConceptRecord } from '../../src-main/workbench/termbases/browse.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import {
    addConcept,
    interpretTerms,
    readConcept,
    saveConcept,
    termbases,
  } from '../state/termbases.svelte.ts';
  import { watchPreferences } from '../state/termbases-review.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import { formatMoment } from '../ui/format.ts';
  import LanguageSelect from '../ui/LanguageSelect.svelte';
  import Message from '../ui/Message.svelte';
  import { blankTerm, editableCopy, type EditableConcept, type EditableTerm } from './editable.ts';
  import EvidenceView from './EvidenceView.svelte';
  import ExtraFields from './ExtraFields.svelte';
  import TermEditor from './TermEditor.svelte';

  interface Props {
    /** Both are read once: mount the editor anew for another concept. Empty for a new one. */
    termbaseId: string;
    conceptId: string;
    pair: LanguagePair;
    oncreated: (id: string) => void;
    ondelete: () => void;
  }
  let { termbaseId, conceptId, pair, oncreated, ondelete }: Props = $props();
  const id = untrack(() => termbaseId);
  let storedId = untrack(() => conceptId);
  const preferences = watchPreferences(() => id);
  const own = $derived(preferences.current.fields);

  let panel: HTMLElement;
  let record = $state.raw<ConceptRecord | null>(null);
  let form = $state<EditableConcept>();
  let open = $state.raw<EditableTerm>();
  let meanings = $state.raw(new Map<EditableTerm, Interpretation>());
  let error = $state('');
  let otherLanguage = $state<string>();
  /** The form as it was last saved or loaded. */
  let clean = '';
  /** Saves and loads take turns, so that a load never undoes typing. */
  let queue: Promise<unknown> = Promise.resolve();

  const languages = $derived.by(() => {
    const rank = (language: string) =>
      [pair.to, pair.from].findIndex((x) => x.split('-')[0] === language.split('-')[0]);
    return [...new Set(form?.terms.map(({ language }) => language))].sort(
      (a, b) => rank(b) - rank(a),
    );
  });

  function show(next: ConceptRecord | null) {
    const place = form && open ? form.terms.indexOf(open) : -1;
    form = editableCopy(next?.concept, [pair.from, pair.to]);
    clean = JSON.stringify(form);
    open = form.terms[place] ?? form.terms.find((x) => x.language === pair.to && x.text);
  }

  async function load() {
    const next = storedId ? await readConcept({ id, conceptId: storedId }) : null;
    const isNews = JSON.stringify(next?.concept) !== JSON.stringify(record?.concept);
    if (form && isNews && JSON.stringify(form) !== clean) return;
    if (!form || isNews) show(next);
    record = next;
  }

  async function store() {
    const now = JSON.stringify(form);
    if (!form || now === clean) return;
    if (!storedId && !form.terms.some(({ text }) => text.trim())) return;
    const edited = { ...$state.snapshot(form), id: storedId };
    if (record) await saveConcept(id, edited, record.concept);
    else oncreated((storedId = (await addConcept({ id, concept: edited })).id));
    [clean, error] = [now, ''];
    record = await readConcept({ id, conceptId: storedId });
  }

  const inTurn = (step: () => Promise<void>) =>
    void (queue = queue.then(() => attempt(step, (message) => (error = message))));
  const save = () => inTurn(store);

  $effect(() => {
    void termbases.changes;
    inTurn(load);
  });
  $effect(() => {
    if (!form) return;
    const [terms, asked] = [[...form.terms], $state.snapshot(form)];
    let isCurrent = true;
    void attempt(() => interpretTerms(asked)).then((answer = []) => {
      if (isCurrent) meanings = new Map(answer.map((meaning, at) => [terms[at]!, meaning]));
    });
    return () => (isCurrent = false);
  });
  onMount(() => {
    if (!storedId) void queue.then(tick).then(() => panel.querySelector('input')?.focus());
  });
  // The panel is gone by then, so a failure goes to a notice.
  onDestroy(() => void queue.then(() => attempt(store)));

  async function addTerm(language: string) {
    form!.terms.push(blankTerm(language));
    otherLanguage = undefined;
    await tick();
    [...panel.querySelectorAll<HTMLElement>(`input.text[lang="${language}"]`)].at(-1)?.focus();
  }

  function setFields(extra: ExtraField[]) {
    form!.extra = extra;
    save();
  }

  function removeTerm(index: number) {
    form!.terms.splice(index, 1);
    save();
  }
</script>

<svelte:window onblur={save} onbeforeunload={() => void store()} />

<section bind:this={panel} aria-label="Concept" onchange={save}>
  {#if form}
    <header>
      <h2 class="truncate">
        {form.terms.find((x) => x.language === languages[0])?.text ||
          form.terms[0]?.text ||
          'New concept'}
      </h2>
      <span class="muted small truncate spacer">{record?.origin ?? ''}</span>
      {#if record}<Button
          kind="quiet"
          icon={Trash}
          label="Delete concept"
          onclick={ondelete}
        />{/if}
    </header>
    {#if error}<Message tone="danger">Not saved. {error}</Message>{/if}

    {#each languages as language (language)}
      <div>
        <div class="language">
          <h3 class="caption spacer">{languageName(language)}</h3>
          <Button
            kind="quiet"
            icon={Plus}
            label="Add {languageName(language)} term"
            onclick={() => addTerm(language)}
          />
        </div>
        {#each form.terms as term, index (term)}
          {#if term.language === language}
            <TermEditor
              termbaseId={id}
              bind:term={form.terms[index]!}
              meaning={meanings.get(term)}
              ownFields={own}
              isOpen={open === term}
              ontoggle={() => (open = open === term ? undefined : term)}
              oncommit={save}
              onremove={() => removeTerm(index)}
            />
          {/if}
        {/each}
        <ExtraFields
          termbaseId={id}
          level="language"
          languages={[language]}
          {own}
          fields={form.extra}
          onchange={setFields}
        />
      </div>
    {/each}
    <div class="language">
      {#if otherLanguage === undefined}
        <button type="button" class="link small" onclick={() => (otherLanguage = 'fr')}>
          Add a language
        </button>
      {:else}
        <LanguageSelect bind:value={otherLanguage} aria-label="Language to add" />
        <Button onclick={() => addTerm(otherLanguage!)}>Add</Button>
      {/if}
    </div>

    <hr />
    <Field label="Definition"><textarea bind:value={form.definition}></textarea></Field>
    <Field label="Note"><textarea bind:value={form.note}></textarea></Field>
    <Field label="Domains">
      <input
        bind:value={() => form?.domains?.join('; ') ?? '', (x) => (form!.domains = [x])}
        placeholder="Separated by semicolons"
      />
    </Field>
    <label class="choice">
      <input
        type="checkbox"
        bind:checked={() => form?.doNotTranslate ?? false, (x) => (form!.doNotTranslate = x)}
      />
      Do not translate
    </label>
    <ExtraFields
      termbaseId={id}
      level="concept"
      {languages}
      {own}
      fields={form.extra}
      onchange={setFields}
    />

    {#if record}
      <hr />
      <EvidenceView {id} conceptId={record.concept.id} {pair} />
      <hr />
      <div class="language">
        <h3 class="caption spacer">History</h3>
        <span class="muted small truncate" title="Concept id">{record.concept.id}</span>
      </div>
      <ol class="small">
        {#each record.edits as { id, at, changes, undone } (id)}
          <li>
            <span class={['spacer', { muted: undone }]}>
              {changes.join('; ')}{undone ? ' (undone)' : ''}
            </span>
            <time class="muted">{formatMoment(at)}</time>
          </li>
        {:else}
          <li class="muted">Not edited since it was imported.</li>
        {/each}
      </ol>
    {/if}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4) var(--space-5);
  }
  header,
  .language {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  header {
    min-height: var(--control-height);
  }
  header,
  div > .language {
    margin-right: calc(-1 * var(--space-1));
  }
  hr {
    width: 100%;
    margin: var(--space-1) 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
  li {
    display: flex;
    gap: var(--space-3);
    padding-block: 2px;
    overflow-wrap: anywhere;
  }
  time {
    white-space: nowrap;
  }
</style>
