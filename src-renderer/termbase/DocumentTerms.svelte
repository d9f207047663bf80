<!-- @component The reference terms in the open project, from which to promote the right senses. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { SvelteMap } from 'svelte/reactivity';
  import type { TermsInProject } from '../../src-main/api/termbases.ts';
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import type { DocumentTerm, Sense } from '../../src-main/workbench/termbases/document-terms.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { loadTermbases, promoteSense, setUndone } from '../state/termbases.svelte.ts';
  import { termbaseForProject, termsInProject } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { count } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';
  import { RELIABILITY_CODES } from './labels.ts';
  import TermbaseChoice from './TermbaseChoice.svelte';

  interface Props {
    pair: LanguagePair;
    onsaved: (termbaseId: string) => void;
    onclose: () => void;
  }
  let { pair, onsaved, onclose }: Props = $props();
  const uid = $props.id();

  let found = $state.raw<TermsInProject>();
  let enforced = $state.raw<readonly string[]>([]);
  let into = $state('');
  let index = $state(0);
  let error = $state('');
  const promoted = new SvelteMap<DocumentTerm, { sense: Sense; id: string; edit: number }>();
  const current = $derived(found?.terms[index]);
  let queue: Promise<unknown> = attempt(
    async () => {
      [found] = await Promise.all([termsInProject(), loadTermbases()]);
      enforced = found.enforced;
      into = enforced[0] ?? '';
    },
    (message) => (error = message),
  );

  /** Choosing the promoted sense again takes it back. */
  async function promote(entry: DocumentTerm, sense: Sense) {
    const old = promoted.get(entry);
    if (old) await setUndone(old.id, old.edit);
    promoted.delete(entry);
    if (old?.sense === sense) return;
    const id = into || (await termbaseForProject());
    if (!enforced.includes(id)) enforced = [...enforced, id];
    into = id;
    const { termbaseId: from, conceptId } = sense;
    const { edit } = await promoteSense({ from, conceptId, term: entry.term, pair, id });
    promoted.set(entry, { sense, id, edit: edit! });
    onsaved(id);
  }

  function choose(entry: DocumentTerm, sense: Sense) {
    queue = queue.then(() =>
      attempt(
        () => promote(entry, sense),
        (message) => (error = message),
      ),
    );
  }

  function move(step: number) {
    index = Math.max(0, Math.min(found!.terms.length - 1, index + step));
    document.getElementById(`${uid}-${index}`)?.scrollIntoView({ block: 'nearest' });
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
    const sense = current?.senses[event.key === 'Enter' ? 0 : Number(event.key) - 1];
    if (sense) choose(current!, sense);
    if (!sense && !step) return;
    event.preventDefault();
    move(step ?? 1);
  }

  function onclick({ target }: MouseEvent) {
    index = Number(
      (target as Element).closest<HTMLElement>('[role=option]')?.dataset.index ?? index,
    );
  }

  const gradeOf = ({ reliability }: Sense) =>
    RELIABILITY_CODES.find(({ grade }) => grade === reliability)?.title;
</script>

<Dialog title="Terms in this document" width={860} {onclose} onsubmit={onclose}>
  {#if error}<Message tone="danger">{error}</Message>{/if}
  {#if found && current}
    {const { text, start, end } = $derived(current.example)}
    <p class="muted">
      {count(found.terms.length, 'reference term')}, the most specific first. Promote a sense to
      enforce it: <kbd>Enter</kbd> takes the first, <kbd>1</kbd>–<kbd>9</kbd> another.
    </p>
    <div class="columns">
      <div
        class="terms"
        role="listbox"
        tabindex="0"
        aria-label="Terms"
        aria-activedescendant="{uid}-{index}"
        {onkeydown}
        {onclick}
        {@attach (list) => list.focus()}
      >
        {#each found.terms as entry, at (entry)}
          <div id="{uid}-{at}" role="option" aria-selected={at === index} data-index={at}>
            <span class="truncate" lang={pair.from}>{entry.term}</span>
            <span class="truncate muted spacer" lang={pair.to}>
              {(promoted.get(entry)?.sense ?? entry.senses[0])?.targets[0]}
            </span>
            {#if promoted.has(entry)}<span class="done">
                <Check size={14} aria-label="Promoted" />
              </span>{/if}
            <span class="muted small number">{entry.count}×</span>
          </div>
        {/each}
      </div>
      <section aria-label="Senses of {current.term}">
        <p class="example" lang={pair.from}>
          {start > 120 ? '…' : ''}{text.slice(Math.max(0, start - 120), start)}<span class="hit">
            {text.slice(start, end)}
          </span>{text.slice(end, end + 120)}{text.length > end + 120 ? '…' : ''}
        </p>
        <ol>
          {#each current.senses as sense, at (sense)}
            {const isPromoted = $derived(promoted.get(current)?.sense === sense)}
            <li>
              <kbd class={{ none: at >= 9 }}>{at + 1}</kbd>
              <div class="spacer">
                <strong lang={pair.to}>{sense.targets.join(' · ')}</strong>
                <p class="muted small">
                  {[sense.domains.join(', '), gradeOf(sense), sense.termbase]
                    .filter(Boolean)
                    .join(' · ')}
                </p>
                {#if sense.definition}<p class="small">{sense.definition}</p>{/if}
              </div>
              <Button
                icon={isPromoted ? Check : undefined}
                aria-pressed={isPromoted}
                onclick={() => choose(current, sense)}
              >
                {isPromoted ? 'Promoted' : 'Promote'}
              </Button>
            </li>
          {/each}
        </ol>
      </section>
    </div>
  {:else if found?.reference.length === 0}
    <Message>
      This project has no reference termbase. Add one, such as IATE, in the project's settings.
    </Message>
  {:else if found}
    <Message>
      The reference termbases have no term in this document that is not enforced already.
    </Message>
  {:else if !error}
    <p class="muted" role="status">Looking for terms…</p>
  {/if}

  {#snippet actions()}
    {#if current}<TermbaseChoice ids={enforced} bind:value={into} />{/if}
    <Button kind="primary" type="submit">Done</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 360px minmax(0, 1fr);
    height: min(440px, 58vh);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .terms {
    overflow-y: auto;
    border-right: 1px solid var(--line);
    outline: none;
    user-select: none;
  }
  [role='option'] {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 30px;
    padding: 0 var(--space-3);
  }
  [aria-selected='true'] {
    background: var(--surface-selected);
    box-shadow: inset 2px 0 var(--accent);
  }
  .terms:focus-visible [aria-selected='true'] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .done {
    display: flex;
    color: var(--success);
  }
  section {
    overflow-y: auto;
  }
  .example,
  li {
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .example {
    background: var(--surface-sunken);
  }
  li {
    display: flex;
    align-items: flex-start;
    gap: var(--space-3);
  }
  .none {
    visibility: hidden;
  }
</style>
