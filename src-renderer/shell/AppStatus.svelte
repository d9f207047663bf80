<!-- @component The open project's name and languages, the engine's state, and whether all is saved. -->
<script lang="ts">
  import { languageName } from '../../src-main/text/language.ts';
  import { draftsStatus } from '../state/drafts.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import { isAllSaved } from '../state/rows.svelte.ts';
  import Badge from '../ui/Badge.svelte';

  const { current, engine } = $derived(project);
  const drafts = $derived(draftsStatus());
  const machine = $derived.by(() => {
    if (drafts.state === 'file') return 'Drafts from the file';
    if (drafts.state === 'ready')
      return `Drafts from ${drafts.name}, ${drafts.host ? `at ${drafts.host}` : 'on this computer'}`;
    if (drafts.state !== 'own') return `No drafts from ${drafts.name}`;
    if (engine.state === 'ready')
      return `MT on ${engine.device.toUpperCase().includes('CPU') ? 'CPU' : 'GPU'}`;
    return {
      idle: 'MT off',
      unsupported: 'No MT for this pair',
      missing: 'No model',
      installing: 'Installing the model…',
      starting: 'Starting MT…',
      failed: 'MT stopped',
    }[engine.state];
  });
</script>

<svelte:head>
  <title>{current ? `${current.settings.name} – Intarsia` : 'Intarsia'}</title>
</svelte:head>

{#if current}
  {const { name, pair } = $derived(current.settings)}
  <p class="muted small">
    <span class="truncate name" title={name}>{name}</span>
    <span title="{languageName(pair.from)} to {languageName(pair.to)}">
      {pair.from} → {pair.to}
    </span>
    <span
      class="truncate"
      title={drafts.state === 'own' && engine.state === 'ready' ? engine.model : machine}
    >
      {machine}
    </span>
    <span role="status">
      {#if isAllSaved()}Saved{:else}<Badge tone="danger">Not saved</Badge>{/if}
    </span>
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    min-width: 0;
    margin-right: var(--space-2);
    white-space: nowrap;
  }
  .name {
    max-width: 260px;
    color: var(--text);
    font-weight: 500;
  }
  p > span + span::before {
    content: '·';
    margin-inline: var(--space-2);
  }
</style>
