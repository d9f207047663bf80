<!-- @component The keys or XML elements of a file, each with a box that says whether it is translated. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { VList } from 'virtua/svelte';
  import type { DocumentKey } from '../../../src-main/formats/documents/document.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { previewKeys, shownKeyedFile } from '../../state/project-files.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { count } from '../../ui/format.ts';
  import Message from '../../ui/Message.svelte';

  interface Props {
    fileId: number;
    keys: readonly DocumentKey[];
    onclose: () => void;
  }
  let { fileId, keys, onclose }: Props = $props();

  const sorted = untrack(() => keys.toSorted((a, b) => +a.translated - +b.translated));
  const isXml = /\.xml$/i.test(shownKeyedFile()?.name ?? '');
  const changed = new SvelteMap<string, boolean>();
  let fault = $state('');

  const submit = () =>
    attempt(
      () => previewKeys(fileId, Object.fromEntries(changed)),
      (message) => (fault = message),
    );
</script>

<Dialog title="{isXml ? 'Elements' : 'Keys'} to translate" width={640} {onclose} onsubmit={submit}>
  {#if keys.length === 0}
    <p>This file’s format says what is translated, so there is nothing to choose.</p>
  {/if}
  <div
    class="keys"
    hidden={keys.length === 0}
    style:height="min({Math.min(400, sorted.length * 34 + 2)}px, 50vh)"
  >
    <VList data={sorted} getKey={({ key }) => key}>
      {#snippet children({ key, count: strings, example, translated })}
        <label>
          <input
            type="checkbox"
            checked={changed.get(key) ?? translated}
            onchange={() => changed.delete(key) || changed.set(key, !translated)}
          />
          <span class="truncate">{key}</span>
          <span class="muted truncate">{example}</span>
          <span class="muted small">{count(strings, 'string')}</span>
        </label>
      {/snippet}
    </VList>
  </div>
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={changed.size === 0}>Preview</Button>
  {/snippet}
</Dialog>

<style>
  .keys {
    flex: none;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  label {
    display: grid;
    grid-template-columns: auto 160px 1fr auto;
    align-items: center;
    gap: var(--space-3);
    height: 34px;
    padding: 0 10px;
    box-shadow: 0 -1px var(--line);
  }
</style>
