<!-- @component The source and target columns of documents that are bilingual tables. -->
<script lang="ts">
  import type { Columns } from '../../src-main/formats/documents/document.ts';
  import Field from '../ui/Field.svelte';

  let { columns = $bindable() }: { columns: Columns | null } = $props();

  const set = (side: keyof Columns) => (name: string) => (columns = { ...columns!, [side]: name });
</script>

<label class="choice">
  <input
    type="checkbox"
    bind:checked={
      () => columns !== null, (isOn) => (columns = isOn ? { source: 'A', target: 'B' } : null)
    }
  />Bilingual tables: translate one column into another
</label>
{#if columns}
  <div class="halves">
    <Field label="Source column: its letter or heading">
      <input
        type="text"
        required
        maxlength="200"
        bind:value={() => columns?.source ?? '', set('source')}
      />
    </Field>
    <Field label="Target column: its letter or heading">
      <input
        type="text"
        required
        maxlength="200"
        bind:value={() => columns?.target ?? '', set('target')}
      />
    </Field>
  </div>
{/if}
