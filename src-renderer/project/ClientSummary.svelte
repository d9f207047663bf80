<!-- @component Says what a new job takes from its client, and offers the client's other language pairs. -->
<script lang="ts">
  import { languageName, type LanguagePair } from '../../src-main/text/language.ts';
  import type { Client } from '../../src-main/workbench/clients/clients.ts';

  let { client, pair = $bindable() }: { client: Client; pair: LanguagePair } = $props();
  const others = $derived(
    client.pairs.filter(({ from, to }) => from !== pair.from || to !== pair.to),
  );
</script>

<p class="muted small" role="status">
  Set up as for {client.name}, with its rates, checks and earlier translations.
  {#each others as { from, to } (`${from} ${to}`)}
    <button type="button" class="link" onclick={() => (pair = { from, to })}>
      {languageName(from)} to {languageName(to)}
    </button>
  {/each}
</p>

<style>
  button {
    margin-right: var(--space-2);
  }
</style>
