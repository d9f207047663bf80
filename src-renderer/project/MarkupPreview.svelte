<!-- @component Shows what markup the documents hold as text, and how it will look as tags. -->
<script lang="ts">
  import type { Answer, Input } from '../../src-main/api/messages.ts';
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import { previewMarkup } from '../state/markup.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { count } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';
  import SegmentText from '../ui/SegmentText.svelte';
  import MarkupFields from './MarkupFields.svelte';

  interface Props {
    documents: ChosenFile[];
    tables: Input<'projects.previewMarkup'>['tables'];
    pair: LanguagePair;
    hidden: boolean;
    markup: boolean;
    patterns: string[];
  }
  let {
    documents,
    tables,
    pair,
    hidden,
    markup = $bindable(),
    patterns = $bindable(),
  }: Props = $props();

  const TYPING_PAUSE_MS = 300;

  let found = $state.raw<Answer<'projects.previewMarkup'>>();
  let fault = $state('');

  $effect(() => {
    const input = $state.snapshot({ documents, tables, pair, hidden, markup, patterns });
    let isLatest = true;
    const timer = setTimeout(async () => {
      let message = '';
      const answer = await attempt(
        () => previewMarkup(input),
        (cause) => (message = cause),
      );
      if (isLatest) [found, fault] = [answer ?? found ?? [], message];
    }, TYPING_PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  });

  const summary = $derived(
    found
      ? found.map(({ syntax }) => syntax).join(', ') || (markup ? 'none found' : 'off')
      : 'looking…',
  );
</script>

<details>
  <summary>Markup in the text: <span class="muted">{summary}</span></summary>
  <div class="body">
    {#if found?.length}
      <ul aria-label="Markup found">
        {#each found as { syntax, segments, written, source, tagLabels } (syntax)}
          <li>
            <p>{syntax}<br /><span class="muted small">{count(segments, 'segment')}</span></p>
            <div>
              <p class="muted truncate" title={written.text}>{written.text}</p>
              <p class="tagged"><SegmentText segment={source} {tagLabels} lang={pair.from} /></p>
            </div>
          </li>
        {/each}
      </ul>
    {/if}
    <MarkupFields bind:markup bind:patterns />
    {#if fault}<Message tone="danger">{fault}</Message>{/if}
  </div>
</details>

<style>
  summary {
    cursor: pointer;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin-top: var(--space-2);
  }
  ul {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li {
    display: grid;
    grid-template-columns: 120px minmax(0, 1fr);
    gap: var(--space-2);
    padding: 6px 10px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .tagged {
    max-height: 3lh;
    overflow: hidden;
  }
</style>
