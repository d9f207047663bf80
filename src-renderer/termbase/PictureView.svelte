<!-- @component A picture of a termbase: a thumbnail, which opens to its full size. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { attempt } from '../state/notices.svelte.ts';
  import { pictureOf } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    termbaseId: string;
    name: string;
    onremove: () => void;
  }
  let { termbaseId, name, onremove }: Props = $props();
  /** Null if the termbase does not hold the picture. */
  let url = $state.raw<string | null>();
  let isOpen = $state(false);
  const title = $derived(name.replace(/-\w+(?=\.\w+$)/, ''));

  $effect(() => {
    let isCurrent = true;
    void attempt(() => pictureOf({ id: termbaseId, name })).then((x) => isCurrent && (url = x));
    return () => (isCurrent = false);
  });
</script>

<figure>
  {#if url}
    <button type="button" class="frame" title="Enlarge" onclick={() => (isOpen = true)}>
      <img src={url} alt={title} />
    </button>
  {:else}
    <p class="frame empty muted small">
      {url === null ? 'The picture is not in this termbase' : ''}
    </p>
  {/if}
  <figcaption>
    <span class="muted small truncate spacer">{title}</span>
    <Button kind="quiet" icon={X} label="Remove the picture {title}" onclick={onremove} />
  </figcaption>
</figure>

{#if isOpen}
  <Dialog {title} width={900} onclose={() => (isOpen = false)}>
    <img class="large" src={url} alt={title} />
  </Dialog>
{/if}

<style>
  figure {
    width: 160px;
    margin: 0;
  }
  figcaption {
    display: flex;
    align-items: center;
  }
  .frame {
    display: block;
    width: 100%;
    height: 120px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: zoom-in;
  }
  .empty {
    align-content: center;
    padding: var(--space-2);
    cursor: auto;
    text-align: center;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    /* A drawing on a clear ground is made for paper. */
    background: white;
    object-fit: contain;
  }
  .large {
    align-self: center;
    width: auto;
    max-width: 100%;
    height: auto;
    max-height: 75vh;
  }
</style>
