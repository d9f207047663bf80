<!-- @component A segment's number, which leads to it in the editor. -->
<script lang="ts">
  import { navigation } from '../state/navigation.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { reveal } from '../state/view.svelte.ts';

  let { id, number, file }: { id: number; number: number; file: string } = $props();

  function go() {
    navigation.screen = 'editor';
    void attempt(() => reveal(id));
  }
</script>

<button type="button" class="link number" title="Go to segment {number}, in {file}" onclick={go}>
  {number}
</button>
