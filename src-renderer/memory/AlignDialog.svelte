<script lang="ts">
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import { chooseToAlign, startAlignment } from '../state/alignment.svelte.ts';
  import { downloadModel, loadModels, models } from '../state/models.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LanguageSelect from '../ui/LanguageSelect.svelte';
  import Message from '../ui/Message.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const SIDES = [
    { side: 'source', language: 'from', title: 'Original' },
    { side: 'target', language: 'to', title: 'Translation' },
  ] as const;

  const pair = $state({ ...(project.current?.settings.pair ?? settings.pair) });
  const files = $state<{ source?: ChosenFile; target?: ChosenFile }>({});
  let failure = $state('');
  const fail = (message: string) => (failure = message);

  void attempt(loadModels);
  const aligner = $derived(models.list?.find(({ kind }) => kind === 'aligner'));

  async function choose({ side, title }: (typeof SIDES)[number], pick: 'file' | 'folder') {
    files[side] = (await chooseToAlign(`Choose the ${title.toLowerCase()}`, pick)) ?? files[side];
    failure = '';
  }

  function onsubmit() {
    const { source, target } = $state.snapshot(files);
    if (!source || !target) return;
    failure = '';
    return attempt(() => startAlignment({ source, target, pair: { ...pair } }).then(onclose), fail);
  }
</script>

<Dialog title="Align documents" width={600} {onclose} {onsubmit}>
  <p class="muted">A document and its translation, or two folders of them, become a memory.</p>
  {#each SIDES as each (each.side)}
    <div class="side" role="group" aria-label={each.title}>
      <div class="name">
        <p class="caption">{each.title}</p>
        <p class={['truncate', { muted: !files[each.side] }]}>
          {files[each.side]?.name ?? 'None chosen'}
        </p>
      </div>
      <Button onclick={() => attempt(() => choose(each, 'file'), fail)}>File…</Button>
      <Button onclick={() => attempt(() => choose(each, 'folder'), fail)}>Folder…</Button>
      <LanguageSelect aria-label="Language" bind:value={pair[each.language]} />
    </div>
  {/each}
  {#if aligner && !aligner.installed && !models.downloading.has(aligner.name)}
    <p class="muted small">
      The word aligner compares meanings too, which helps most with short documents.
      <button
        type="button"
        class="link"
        onclick={() => attempt(() => downloadModel(aligner.name), fail)}
      >
        Download it ({Math.ceil(aligner.bytes / 1e6)} MB)
      </button>
    </p>
  {/if}
  {#if failure}<Message tone="danger">{failure}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={!files.source || !files.target}>Align</Button>
  {/snippet}
</Dialog>

<style>
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto 150px;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
