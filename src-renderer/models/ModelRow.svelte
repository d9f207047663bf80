<!-- @component A model in the table, with what went wrong in its last action below it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CloudDownload from '@lucide/svelte/icons/cloud-download';
  import type { ModelSummary } from '../../src-main/workbench/models.ts';
  import { downloadModel, models, pairName, useModel } from '../state/models.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { formatNumber } from '../ui/format.ts';
  import Menu from '../ui/Menu.svelte';
  import Message from '../ui/Message.svelte';

  let { model, onremove }: { model: ModelSummary; onremove: () => void } = $props();
  let failure = $state('');

  const label = $derived(`${model.title}, ${pairName(model)}`);
  const isDownloading = $derived(models.downloading.has(model.name));

  function run(action: (name: string) => Promise<void>) {
    failure = '';
    void attempt(
      () => action(model.name),
      (message) => (failure = message),
    );
  }
</script>

<tbody aria-label={label}>
  <tr>
    <th scope="row" class="truncate">{pairName(model)}</th>
    <td>
      <p class="truncate">
        <strong>{model.title}</strong>
        {#if model.recommended}<Badge tone="accent">Recommended</Badge>{/if}
      </p>
      <p class="muted small truncate">{model.base ?? 'From a folder'}</p>
    </td>
    <td>
      {#if model.kind === 'aligner'}
        <p>Finds where a term belongs in any draft</p>
        <p class="muted small">Does not translate</p>
      {:else}
        <p>
          {#if model.quality}{model.quality}{:else}<Badge tone="warning">Unmeasured</Badge>{/if}
        </p>
        <p class="muted small">
          {model.adapted
            ? 'Trained to fit terms into the sentence'
            : 'Not trained on terms: check the words around them'}
        </p>
      {/if}
    </td>
    <td class="truncate">{model.licence ?? 'Not stated'}</td>
    <td class="number">{formatNumber(Math.ceil(model.bytes / 1e6))} MB</td>
    <td class="state">
      {#if isDownloading}
        <span class="muted">Downloading…</span>
      {:else if !model.installed}
        <Button icon={CloudDownload} disabled={!model.base} onclick={() => run(downloadModel)}>
          Download
        </Button>
      {:else if model.default || model.kind === 'aligner'}
        <Badge tone="success"><Check size={12} />In use</Badge>
      {:else}
        <Button onclick={() => run(useModel)}>Use this one</Button>
      {/if}
    </td>
    <td class="menu">
      {#if (model.installed || !model.shipped) && !isDownloading}
        <Menu
          label="Actions for {label}"
          items={[
            { title: 'Check and repair', disabled: !model.base, run: () => run(downloadModel) },
            { title: 'Remove…', danger: true, divided: true, run: onremove },
          ]}
        />
      {/if}
    </td>
  </tr>
  {#if failure}
    <tr><td colspan="7" class="failure"><Message tone="danger">{failure}</Message></td></tr>
  {/if}
</tbody>

<style>
  tbody {
    border-bottom: 1px solid var(--line);
  }
  th,
  td {
    border: 0;
  }
  th {
    padding-left: 20px;
  }
  .state {
    line-height: 1;
    text-align: end;
  }
  .menu {
    padding-inline: 0;
  }
  .failure {
    padding: 0 20px var(--space-3);
  }
</style>
