<script lang="ts">
  import { untrack } from 'svelte';
  import { splice } from '../../../src-main/text/splice.ts';
  import type {
    ReplacedRow,
    ReplacePreview,
  } from '../../../src-main/workbench/projects/replacing.ts';
  import { replaceAll } from '../../state/editing.ts';
  import { lookUp } from '../../state/lookups.svelte.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { project } from '../../state/project.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { count, formatNumber } from '../../ui/format.ts';
  import Message from '../../ui/Message.svelte';
  import SegmentText from '../../ui/SegmentText.svelte';

  let { text, onclose }: { text: string; onclose: () => void } = $props();

  const request = $state({
    fileId: null as number | null,
    search: { text: untrack(() => text), regex: false, matchCase: false, wholeWords: false },
    replacement: '',
  });
  let preview = $state.raw<ReplacePreview | null>(null);
  let except = $state<number[]>([]);
  let fault = $state('');
  const accepted = $derived(preview?.segments.filter(({ id }) => !except.includes(id)) ?? []);
  const segments = $derived(accepted.length);

  let previewing: Promise<unknown> | undefined;

  $effect(() => {
    const asked = $state.snapshot(request);
    const show = (found: ReplacePreview | null, message = '') =>
      ([preview, except, fault] = [found, [], message]);
    if (asked.search.text === '') show(null);
    else
      previewing = attempt(
        () => lookUp('previewReplace', asked).then(show),
        (message) => show(null, message),
      );
  });

  /** The target with each old text struck out, and the new one after it. */
  function difference({ target, replacements }: ReplacedRow) {
    let shift = 0;
    const marks = replacements.flatMap(({ start, end, text: { length } }) => {
      const [from, to] = [start + shift, end + shift];
      shift += length;
      return [
        { start: from, end: to, class: 'removed' },
        { start: to, end: to + length, class: 'added' },
      ];
    });
    const both = replacements.map((each) => ({
      ...each,
      text: target.text.slice(each.start, each.end) + each.text,
    }));
    return { segment: splice(target, both), marks };
  }

  const toggle = (id: number) =>
    (except = except.includes(id) ? except.filter((other) => other !== id) : [...except, id]);

  /** Only what the preview shows is replaced, so a preview that is under way is waited for. */
  async function replace() {
    await previewing;
    if (segments === 0) return;
    await attempt(
      () => replaceAll({ ...request, accepted }).then(onclose),
      (message) => (fault = message),
    );
  }
</script>

<Dialog title="Find and replace" width={760} {onclose} onsubmit={replace}>
  <div class="halves">
    <Field label="Find in the targets">
      <input bind:value={request.search.text} maxlength="1000" />
    </Field>
    <Field label="Replace with">
      <input
        bind:value={request.replacement}
        maxlength="10000"
        placeholder={request.search.regex ? '$1 stands for the first group' : ''}
      />
    </Field>
  </div>
  <div class="options">
    <label class="choice">
      <input type="checkbox" bind:checked={request.search.matchCase} />Match case
    </label>
    <label class="choice">
      <input type="checkbox" bind:checked={request.search.wholeWords} />Whole words
    </label>
    <label class="choice">
      <input type="checkbox" bind:checked={request.search.regex} />Regular expression
    </label>
    <span class="spacer"></span>
    {#if project.files.length > 1}
      <select aria-label="Files" bind:value={request.fileId}>
        <option value={null}>In all files</option>
        {#each project.files as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
  </div>
  <div class="preview">
    {#if fault}
      <Message tone="danger">{fault}</Message>
    {:else}
      {#each preview?.rows ?? [] as row (row.id)}
        <label class="change">
          <input
            type="checkbox"
            checked={!except.includes(row.id)}
            onchange={() => toggle(row.id)}
          />
          <span class="muted small number">{formatNumber(row.number)}</span>
          <SegmentText {...difference(row)} />
        </label>
      {:else}
        <p class="muted">
          {preview ? 'Nothing would change.' : 'Each change shows here before it is made.'}
        </p>
      {/each}
    {/if}
  </div>
  {#snippet actions()}
    <span class="muted spacer" role="status">
      {#if preview}
        {count(preview.places, 'place')}{preview.segments.length > preview.rows.length
          ? `, in more segments than the ${preview.rows.length} shown`
          : ''}.
        {#if preview.spared > 0}{formatNumber(preview.spared)} spared: locked, or across a tag.{/if}
      {/if}
    </span>
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={segments === 0}>
      Replace in {count(segments, 'segment')}
    </Button>
  {/snippet}
</Dialog>

<style>
  .options {
    display: flex;
    gap: var(--space-4);
  }
  .preview {
    height: 300px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .change {
    display: grid;
    grid-template-columns: auto 36px 1fr;
    align-items: baseline;
    gap: var(--space-2);
    padding: 6px 10px;
    border-bottom: 1px solid var(--line);
    font-size: 14px;
  }
  .change input {
    translate: 0 2px;
  }
  p {
    padding: var(--space-3);
  }
</style>
