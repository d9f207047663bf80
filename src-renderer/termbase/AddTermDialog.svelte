<!-- @component Proposes a selected term and its translation for one of the project's termbases. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TERM_STATUSES } from '../../src-main/api/termbases.ts';
  import type { Concept, Term, TermStatus } from '../../src-main/terms/concept.ts';
  import { processStatusOf, withProcessStatus } from '../../src-main/terms/process-status.ts';
  import { languageName, type LanguagePair } from '../../src-main/text/language.ts';
  import { attempt, notify } from '../state/notices.svelte.ts';
  import { addConcept, loadTermbases, paradigmOf, saveConcept } from '../state/termbases.svelte.ts';
  import { searchConcepts, setUndone, termbaseForProject } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Message from '../ui/Message.svelte';
  import { capitalised, termsOfLanguage } from './labels.ts';
  import TermbaseChoice from './TermbaseChoice.svelte';
  import TermList from './TermList.svelte';

  interface Props {
    pair: LanguagePair;
    source: string;
    target: string;
    /** The source of the segment in which the term was met. */
    sentence?: string;
    /** The enforced ones, best first. */
    termbaseIds: readonly string[];
    onsaved: (termbaseId: string) => void;
    onclose: () => void;
  }
  let { pair, sentence = '', termbaseIds, onsaved, onclose, ...selection }: Props = $props();

  let source = $state(untrack(() => selection.source.trim()));
  let target = $state(untrack(() => selection.target.trim()));
  let status = $state<TermStatus>('preferred');
  let note = $state('');
  let doNotTranslate = $state(false);
  let isNewSense = $state(false);
  let ids = $state.raw<readonly string[]>([]);
  let into = $state('');
  let known = $state.raw<Concept>();
  let forms = $state('');
  let error = $state('');
  const isAllowed = $derived(status === 'preferred' || status === 'admitted');
  let isSaving = false;
  const fail = (message: string) => (error = message);

  const loaded = attempt(async () => {
    const all = await loadTermbases();
    ids = termbaseIds.filter((id) => all.some((x) => x.id === id && !x.fault));
    into = ids[0] ?? '';
  }, fail);

  async function findKnown(id: string, text: string) {
    if (!id || !text.trim()) return undefined;
    const { concepts } = await searchConcepts({
      id,
      search: { text, prefer: [pair.from] },
      limit: 5,
    });
    const isIt = (term: Term) => term.text.toLowerCase() === text.trim().toLowerCase();
    return concepts.find((concept) => termsOfLanguage(concept, pair.from).some(isIt));
  }

  $effect(() => {
    let isCurrent = true;
    void attempt(() => findKnown(into, source), fail).then((x) => isCurrent && (known = x));
    return () => (isCurrent = false);
  });

  $effect(() => {
    const term = { language: pair.to, text: target.trim(), status: 'admitted' } as const;
    let isCurrent = true;
    void attempt(() => paradigmOf(term), fail).then((paradigm) => {
      if (isCurrent) forms = paradigm?.forms.slice(0, 6).join(', ') ?? '';
    });
    return () => (isCurrent = false);
  });

  const context = $derived(sentence.trim().slice(0, 2000) || undefined);
  const proposed = (term: Term) => withProcessStatus(term, 'proposed');
  const isSource = ({ text }: Term) => text.toLowerCase() === source.trim().toLowerCase();

  /** The concept with this translation. A new preferred term comes first, and the old one yields to an approved one. */
  function extended(concept: Concept, added: Term[]): Concept {
    const own = termsOfLanguage(concept, pair.to);
    const same = own.find(({ text }) => text === added[0]?.text);
    const terms = concept.terms.map((term): Term => {
      if (term === same)
        return processStatusOf(term) === 'rejected'
          ? proposed({ ...term, status })
          : { ...term, status };
      if (termsOfLanguage(concept, pair.from).includes(term)) {
        const met = { ...term, context: term.context ?? context };
        return processStatusOf(term) === 'rejected' && isSource(term)
          ? proposed(met)
          : isSource(term)
            ? met
            : term;
      }
      const yields =
        same &&
        processStatusOf(same) === 'approved' &&
        status === 'preferred' &&
        term.status === status;
      return yields && own.includes(term) ? { ...term, status: 'admitted' } : term;
    });
    const at =
      status === 'preferred'
        ? terms.findIndex((x) => x.status === status && x.language === pair.to)
        : -1;
    return {
      ...concept,
      terms: same ? terms : terms.toSpliced(at < 0 ? terms.length : at, 0, ...added),
      note: [concept.note, note].filter(Boolean).join('\n'),
      doNotTranslate: doNotTranslate || concept.doNotTranslate,
    };
  }

  async function save() {
    await loaded;
    const id = (into ||= await termbaseForProject());
    const base = isNewSense ? undefined : await findKnown(id, source);
    const added = doNotTranslate
      ? []
      : [proposed({ language: pair.to, text: target.trim(), status })];
    const first = proposed({ language: pair.from, text: source, status: 'admitted', context });
    const { edit } = base
      ? await saveConcept(id, extended(base, added), base)
      : await addConcept({ id, concept: { terms: [first, ...added], note, doNotTranslate } });
    const action = edit === null ? undefined : { title: 'Undo', run: () => setUndone(id, edit) };
    notify(`Added “${source.trim()}” to the termbase`, { action });
    onsaved(id);
    onclose();
  }

  async function submit() {
    if (isSaving) return;
    isSaving = true;
    await attempt(save, fail);
    isSaving = false;
  }

  /** Focuses the field that the selection did not fill. */
  const focusIfNext = (input: HTMLInputElement) =>
    untrack(() => void (source && !target && queueMicrotask(() => input.focus())));
</script>

<Dialog title="Add a term" width={520} {onclose} onsubmit={submit}>
  <div class="halves">
    <Field label={languageName(pair.from)}>
      <input bind:value={source} lang={pair.from} maxlength="2000" required pattern=".*\S.*" />
    </Field>
    <Field label={languageName(pair.to)}>
      <input
        bind:value={target}
        lang={pair.to}
        maxlength="2000"
        required
        disabled={doNotTranslate}
        {@attach focusIfNext}
      />
    </Field>
  </div>
  <p class="muted small truncate">
    Use the dictionary forms.{forms && !doNotTranslate
      ? ` Translations ${isAllowed ? 'may' : 'must not'} use: ${forms}`
      : ''}
  </p>
  {#if known}
    <Message>
      Already translated as <TermList terms={termsOfLanguage(known, pair.to)} />
      <label class="choice sense">
        <input type="checkbox" bind:checked={isNewSense} />This is another sense
      </label>
    </Message>
  {/if}
  <div class="halves">
    <Field label="Status of the translation">
      <select bind:value={status} disabled={doNotTranslate}>
        {#each TERM_STATUSES as x (x)}<option value={x}>{capitalised(x)}</option>{/each}
      </select>
    </Field>
    <Field label="Note"><input bind:value={note} /></Field>
  </div>
  <label class="choice">
    <input type="checkbox" bind:checked={doNotTranslate} />Do not translate
  </label>
  {#if error}<Message tone="danger">{error}</Message>{/if}

  {#snippet actions()}
    <TermbaseChoice {ids} bind:value={into} />
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">Add term</Button>
  {/snippet}
</Dialog>

<style>
  .sense {
    display: flex;
    margin-top: var(--space-1);
  }
</style>
