<!-- @component How one text became another, word by word. -->
<script lang="ts">
  import { wordDifference } from '../../src-main/text/difference.ts';

  let { before, after, lang }: { before: string; after: string; lang?: string } = $props();
</script>

<!-- Any white space between the pieces would show in the text. -->
<!-- prettier-ignore -->
<span class="difference" {lang}>{#each wordDifference(before, after) as { kind, text }, index (index)}{#if kind === 'removed'}<del
  class="removed">{text}</del>{:else if kind === 'added'}<ins class="added">{text}</ins>{:else}{text}{/if}{/each}</span>

<style>
  .difference {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
