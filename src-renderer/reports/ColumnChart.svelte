<!-- @component Columns with their values written on them, so that it reads as a list too. -->
<script lang="ts">
  interface Props {
    columns: readonly { title: string; value: number | null }[];
    format: (value: number) => string;
  }
  let { columns, format }: Props = $props();
  const highest = $derived(Math.max(...columns.map(({ value }) => value ?? 0)) || 1);
</script>

<ul>
  {#each columns as { title, value } (title)}
    <li>
      <span class="title muted">{title}</span>
      <span class="plot small">
        <span class={{ muted: !value }}>{value === null ? '–' : format(value)}</span>
        <span class="column" style:height="{((value ?? 0) / highest) * 112}px"></span>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  li {
    display: flex;
    flex-direction: column-reverse;
  }

  .plot {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    gap: 2px;
    height: 140px;
    border-bottom: 1px solid var(--line-strong);
    font-variant-numeric: tabular-nums;
  }

  .column {
    width: 56%;
    border-radius: 3px 3px 0 0;
    background: var(--accent);
  }

  .title {
    display: flex;
    justify-content: center;
    padding-top: var(--space-1);
    font-size: 11px;
    white-space: nowrap;
  }
</style>
