<!-- @component A segment for reading, with its tags and marks. -->
<script lang="ts">
  import type { Segment } from '../../src-main/text/segment.ts';
  import { tagName, toPieces, type Mark } from './marks.ts';

  interface Props {
    segment: Segment;
    marks?: readonly Mark[];
    lang?: string;
    tagLabels?: Readonly<Record<number, string>>;
  }
  let { segment, marks = [], lang, tagLabels = {} }: Props = $props();
</script>

<!-- Any white space between the pieces would show in the text. -->
<!-- prettier-ignore -->
<span class="segment" {lang}>{#each toPieces(segment, marks) as piece, index (index)}{#if 'tag' in piece}{const { id, kind } = $derived(piece.tag)}<span
  class="tag" role="img" data-id={id} data-kind={kind} title={tagName(piece.tag, tagLabels[id])}
></span>{:else if piece.class}<span class={piece.class} data-term={piece.term}>{piece.text}</span
>{:else}{piece.text}{/if}{/each}</span>

<style>
  .segment {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
