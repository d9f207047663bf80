<!-- @component Defines the user's own fields of a termbase, each with its level and its list of values. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { dataCategoryOf } from '../../src-main/terms/data-categories.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { setPreferences, watchPreferences } from '../state/termbases-review.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Message from '../ui/Message.svelte';
  import { capitalised } from './labels.ts';

  let { termbaseId: id, onclose }: { termbaseId: string; onclose: () => void } = $props();
  const preferences = watchPreferences(() => id);
  let rows = $derived(
    preferences.current.fields.map((x) => ({ ...x, values: x.values.join('; ') })),
  );
  let error = $state('');

  async function save() {
    const fields = rows
      .map(({ name, level, values }) => ({
        name: name.trim(),
        level,
        values: [...new Set(values.split(';').map((x) => x.trim()))].filter(Boolean),
      }))
      .filter(({ name }) => name);
    const taken = fields.find(
      ({ name, level }, at) =>
        dataCategoryOf(name) ||
        fields.slice(0, at).some((x) => x.name === name && x.level === level),
    );
    if (taken) throw new Error(`There is a field “${taken.name}” already. Choose another name.`);
    await setPreferences({ id, fields });
    onclose();
  }
</script>

<Dialog
  title="Fields of your own"
  width={680}
  {onclose}
  onsubmit={() => attempt(save, (message) => (error = message))}
>
  <p class="muted">
    They are offered under “Add a field” in the concept editor. Removing one here keeps the values
    that were entered.
  </p>
  {#each rows as row, index (row)}
    <div class="field">
      <input
        bind:value={() => row.name, (x) => (row.name = x)}
        aria-label="Name"
        placeholder="Name"
        maxlength="200"
        pattern="[^\/@\[]*"
      />
      <select bind:value={() => row.level, (x) => (row.level = x)} aria-label="Level">
        {#each ['concept', 'language', 'term'] as x (x)}<option value={x}>
            {capitalised(x)}
          </option>{/each}
      </select>
      <input
        bind:value={() => row.values, (x) => (row.values = x)}
        aria-label="Values"
        placeholder="Any text, or values with ; between them"
      />
      <Button
        kind="quiet"
        icon={X}
        label="Remove the field"
        onclick={() => (rows = rows.toSpliced(index, 1))}
      />
    </div>
  {/each}
  <div>
    <Button icon={Plus} onclick={() => (rows = [...rows, { name: '', level: 'term', values: '' }])}>
      Add a field
    </Button>
  </div>
  {#if error}<Message tone="danger">{error}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">Save</Button>
  {/snippet}
</Dialog>

<style>
  .field {
    display: grid;
    grid-template-columns: 2fr auto 4fr auto;
    gap: var(--space-2);
  }
</style>
