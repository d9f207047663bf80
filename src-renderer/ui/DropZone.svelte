<!-- @component A column that fills its parent and takes dropped files. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import { droppedFiles } from '../state/files.ts';

  interface Props {
    /** What a drop will do: `Drop to import a termbase`. */
    label: string;
    onfiles: (files: ChosenFile[]) => void;
    children: Snippet;
  }
  let { label, onfiles, children }: Props = $props();
  let isOver = $state(false);

  function ondragover(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver = true;
  }

  async function ondrop(event: DragEvent) {
    isOver = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const files = await droppedFiles(event.dataTransfer.files);
    if (files.length > 0) onfiles(files);
  }
</script>

<div class="zone" role="presentation" ondragenter={ondragover} {ondragover} {ondrop}>
  {@render children()}
  {#if isOver}
    <div class="cover" role="presentation" ondragleave={() => (isOver = false)}>{label}</div>
  {/if}
</div>

<style>
  .zone {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .cover {
    position: absolute;
    z-index: 5;
    inset: var(--space-2);
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--surface-selected) 92%, transparent);
    color: var(--accent);
    font-size: var(--font-large);
    font-weight: 600;
  }
</style>
