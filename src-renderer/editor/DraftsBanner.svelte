<!-- @component Says why the project's server writes no drafts, and offers the ways to go on. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import ShieldQuestion from '@lucide/svelte/icons/shield-question-mark';
  import { runCommand } from '../state/commands.svelte.ts';
  import { chooseDrafts, draftsStatus, retryDrafts } from '../state/drafts.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Banner from './Banner.svelte';

  const status = $derived(draftsStatus());
  const useOwnModel = () => attempt(() => chooseDrafts({ source: { kind: 'own' }, key: '' }));
</script>

{#if status.state === 'unagreed' || status.state === 'stopped'}
  <Banner label="Drafts" isProblem={status.state === 'stopped'}>
    {#if status.state === 'stopped'}
      <CircleAlert size={16} />
      <p class="spacer" role="alert">
        <strong>No drafts are coming from {status.name}.</strong>
        {status.message}.
      </p>
    {:else}
      <ShieldQuestion size={16} />
      <p class="spacer">
        <strong>
          This project takes its drafts from {status.name}, {status.host
            ? `at ${status.host}`
            : 'on this computer'}.
        </strong>
        Nothing is sent until you agree in its settings.
      </p>
    {/if}
    {#if project.engine.state !== 'unsupported'}
      <Button onclick={useOwnModel}>Use Intarsia’s model</Button>
    {/if}
    <Button onclick={() => runCommand('project.settings')}>Settings…</Button>
    {#if status.state === 'stopped'}
      <Button kind="primary" onclick={() => attempt(retryDrafts)}>Try again</Button>
    {/if}
  </Banner>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
