<!-- @component The few numbers that a report comes to. -->
<script lang="ts">
  let { figures }: { figures: readonly (readonly [title: string, value: string])[] } = $props();
</script>

<dl>
  {#each figures as [title, value] (title)}
    <div>
      <dt class="muted small">{title}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
  }

  div {
    padding: var(--space-3) var(--space-4);
  }

  div + div {
    border-left: 1px solid var(--line);
  }

  dd {
    font-size: 20px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    letter-spacing: -0.01em;
  }
</style>
