<!-- @component The translated document around the active segment, as a reader would meet it. -->
<script lang="ts">
  import { toInlines } from '../../src-main/text/segment.ts';
  import type { Paragraph, Sentence } from '../../src-main/workbench/projects/preview.ts';
  import { listen } from '../state/bridge.svelte.ts';
  import { lookUp } from '../state/lookups.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { rowOf } from '../state/rows.svelte.ts';
  import { reveal, view } from '../state/view.svelte.ts';

  let { language }: { language: string } = $props();
  let paragraphs = $state.raw<Paragraph[]>([]);
  let page: HTMLElement;

  const LOOKS = ['bold', 'italic', 'underline', 'link', 'code', 'superscript', 'subscript'];
  const DELAY_MS = 150;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function loadSoon() {
    timer ??= setTimeout(() => {
      timer = undefined;
      const id = view.activeId;
      if (id !== null) void attempt(async () => (paragraphs = await lookUp('preview', id)));
    }, DELAY_MS);
  }

  /** The text of a sentence in stretches, each with the formatting that its tags stand for. */
  function runsOf({ id, source, target, tagLabels }: Sentence) {
    const live = (id === view.activeId && rowOf(id)?.target) || target;
    let open: number[] = [];
    return toInlines(live?.text ? live : source).flatMap((inline) => {
      if (typeof inline !== 'string') {
        open =
          inline.kind === 'open' ? [...open, inline.id] : open.filter((tag) => tag !== inline.id);
        const label = tagLabels[inline.id] ?? '';
        return inline.kind === 'empty'
          ? { text: /^[a-z ]*$/.test(label) ? ' ' : label, looks: [] }
          : [];
      }
      const labels = open.map((tag) => tagLabels[tag]).join();
      const looks = LOOKS.filter((look) => labels.includes(look)).map((look) => `is-${look}`);
      return { text: inline, looks: live?.text ? looks : [...looks, 'untranslated'] };
    });
  }

  $effect(() => {
    void view.activeId;
    loadSoon();
  });
  $effect(() =>
    listen('editor.changed', ({ ids }) => {
      const shown = paragraphs.flatMap(({ sentences }) => sentences.map(({ id }) => id));
      if (ids.some((id) => id !== view.activeId && shown.includes(id))) loadSoon();
    }),
  );
  $effect(() => {
    void paragraphs;
    page.querySelector('.here')?.scrollIntoView({ block: 'nearest' });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label="Preview" tabindex="0">
  <div class="page" lang={language} bind:this={page}>
    {#each paragraphs as { role, sentences } (sentences[0]!.id)}
      <p data-role={role}>
        {#each sentences as sentence (sentence.id)}
          <!-- The grid is the keyboard's way to a sentence. -->
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
          <span
            class={['sentence', { here: sentence.id === view.activeId }]}
            onclick={() => reveal(sentence.id)}
          >
            {#each runsOf(sentence) as { text, looks }, index (index)}<span class={looks}>
                {text}
              </span>{/each}
          </span>
        {/each}
      </p>
    {/each}
  </div>
</section>

<style>
  section {
    flex: 0 0 36%;
    overflow: auto;
    border-top: 1px solid var(--line-strong);
    background: var(--surface-sunken);
    contain: strict;
  }
  .page {
    max-width: 720px;
    margin: var(--space-4) auto;
    padding: var(--space-5) 48px;
    border: 1px solid var(--line);
    background: var(--surface);
    font-size: 14px;
    line-height: 1.6;
    overflow-wrap: anywhere;
  }
  p {
    margin-bottom: var(--space-2);
  }
  [data-role*='heading'],
  [data-role='title'] {
    margin-top: var(--space-4);
    font-size: var(--font-title);
    font-weight: 600;
  }
  [data-role='list item'] {
    display: list-item;
    margin: 0 0 var(--space-1) var(--space-5);
  }
  [data-role*='cell'] {
    margin: 0 0 -1px;
    padding: 2px var(--space-2);
    border: 1px solid var(--line);
  }
  .sentence {
    white-space: pre-wrap;
    cursor: pointer;
    scroll-margin-block: 56px;
  }
  .sentence:not(:last-child)::after {
    content: ' ';
  }
  .here {
    border-radius: 2px;
    background: var(--accent-soft);
  }
  .untranslated {
    color: var(--text-muted);
  }
  .is-bold {
    font-weight: 650;
  }
  .is-italic {
    font-style: italic;
  }
  .is-underline,
  .is-link {
    text-decoration: underline;
  }
  .is-code {
    font-family: monospace;
  }
  .is-superscript,
  .is-subscript {
    font-size: smaller;
    vertical-align: super;
  }
  .is-subscript {
    vertical-align: sub;
  }
</style>
