<!-- @component Chooses the termbase that takes a new term. An empty id stands for a new one. -->
<script lang="ts">
  import { termbases } from '../state/termbases.svelte.ts';

  let { ids, value = $bindable() }: { ids: readonly string[]; value: string } = $props();
</script>

<label class="choice spacer">
  <span class="muted">Add to</span>
  <select bind:value>
    {#each ids as id (id)}
      <option value={id}>{termbases.all?.find((termbase) => termbase.id === id)?.name}</option>
    {/each}
    <option value="">A new termbase</option>
  </select>
</label>

<style>
  label {
    min-width: 0;
    white-space: nowrap;
  }
  select {
    max-width: 220px;
  }
</style>
