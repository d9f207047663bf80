<!-- @component Which markup within the text becomes tags: the usual syntaxes, and the user's patterns. -->
<script lang="ts">
  import Field from '../ui/Field.svelte';

  let { markup = $bindable(), patterns = $bindable() }: { markup: boolean; patterns: string[] } =
    $props();

  function take({ currentTarget }: Event & { currentTarget: HTMLTextAreaElement }) {
    patterns = currentTarget.value.split('\n').filter((line) => line.trim());
  }

  let text = $state(patterns.join('\n'));
</script>

<label class="choice">
  <input type="checkbox" bind:checked={markup} />Turn HTML, placeholders and other markup into tags
</label>
<Field label="More text to turn into tags: regular expressions, one a line">
  <textarea bind:value={text} oninput={take} spellcheck="false" placeholder="SKU-\d+"></textarea>
</Field>
