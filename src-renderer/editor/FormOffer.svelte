<!-- @component Offers to store the selected words, or those most like a missing term, as a form of it. -->
<script lang="ts">
  import type { Finding } from '../../src-main/checks/finding.ts';
  import { nearestWords } from '../../src-main/text/nearest-words.ts';
  import type { Span } from '../../src-main/text/segment.ts';
  import type { Row } from '../../src-main/workbench/projects/rows.ts';
  import { addForm } from '../state/languages.ts';
  import { attempt, notify } from '../state/notices.svelte.ts';
  import { activate } from '../state/view.svelte.ts';
  import { fields } from './fields.svelte.ts';

  let { row, finding }: { row: Row; finding: Finding } = $props();

  const LONGEST_FORM = 200;
  let selected = $state('');

  const offer = $derived.by(() => {
    const text = selected || (row.target?.text ?? '');
    const taken = selected
      ? []
      : [...row.found.filter((place) => place !== null), finding.target ?? []].flat();
    // The enforced entry has the targets of all entries for its words, and the others only their own.
    const entries = row.terms
      .filter(({ start, end }) => start === finding.source?.start && end === finding.source.end)
      .sort((a, b) => Number(a.role === 'enforced') - Number(b.role === 'enforced'));
    const targets = entries.find(({ role }) => role === 'enforced')?.targets ?? [];
    const spans = targets.map((target): Span | undefined => nearestWords(text, target.text, taken));
    const index = spans.findIndex(Boolean);
    const term = targets[Math.max(0, index)]?.text;
    const entry = entries.find((each) => each.targets.some((target) => target.text === term));
    const form = selected || (index < 0 ? '' : text.slice(spans[index]!.start, spans[index]!.end));
    return entry && term && form && form !== term ? { entry, term, form } : undefined;
  });

  function readSelection() {
    const text = fields.target?.selectedText ?? '';
    selected = text.length <= LONGEST_FORM ? text : '';
  }

  async function store({ entry: { termbase, conceptId }, term, form }: NonNullable<typeof offer>) {
    activate(row.id);
    await addForm({ concept: { termbase, conceptId }, term, form });
    notify(`“${form}” is now a form of “${term}” in ${termbase}.`);
  }
</script>

<svelte:document onselectionchange={readSelection} />

{#if offer}
  <span class="offer">
    <span class="muted">“<bdi>{offer.form}</bdi>”:</span>
    <button
      class="link"
      title="Stores it in the termbase as a form of “{offer.term}”. Select other words to store those."
      onmousedown={(event) => event.preventDefault()}
      onclick={() => attempt(() => store(offer))}
    >
      This is a form of the term
    </button>
  </span>
{/if}

<style>
  .offer {
    display: block;
  }
</style>
