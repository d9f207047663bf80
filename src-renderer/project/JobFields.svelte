<script lang="ts">
  import Field from '../ui/Field.svelte';

  interface Props {
    name: string;
    client: string;
    /** The known clients, which are offered. */
    clients: readonly { name: string }[];
    /** Empty for none. */
    deadline: string;
  }
  let {
    name = $bindable(),
    client = $bindable(),
    clients,
    deadline = $bindable(),
  }: Props = $props();
  const id = $props.id();
</script>

<div>
  <Field label="Name"><input bind:value={name} required pattern=".*\S.*" maxlength="300" /></Field>
  <Field label="Client"><input bind:value={client} list={id} maxlength="300" /></Field>
  <Field label="Deadline"><input bind:value={deadline} type="date" max="9999-12-31" /></Field>
</div>
<datalist {id}>
  {#each clients as known (known.name)}<option value={known.name}></option>{/each}
</datalist>

<style>
  div {
    display: grid;
    grid-template-columns: 3fr 2fr 140px;
    gap: var(--space-3);
  }
</style>
