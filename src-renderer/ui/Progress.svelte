<script lang="ts">
  /** A null fraction means that the amount of work is unknown. */
  let { fraction, label }: { fraction: number | null; label: string } = $props();
  const percent = $derived(fraction === null ? undefined : Math.floor(fraction * 100));
</script>

<div role="progressbar" aria-label={label} aria-valuenow={percent}>
  <span class={{ unknown: percent === undefined }} style:width="{percent ?? 30}%"></span>
</div>

<style>
  div {
    width: 100%;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }
  span {
    display: block;
    height: 100%;
    background: var(--accent);
  }
  .unknown {
    animation: sweep 1.2s ease-in-out infinite;
  }
  @keyframes sweep {
    from {
      translate: -100%;
    }
    to {
      translate: 340%;
    }
  }
</style>
