<!-- @component Says why there is no machine translation, and offers what would bring it. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CloudDownload from '@lucide/svelte/icons/cloud-download';
  import { draftsStatus } from '../state/drafts.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { cancelInstall, installModel, project, restartEngine } from '../state/project.svelte.ts';
  import { addModelFolder } from '../state/projects.ts';
  import Button from '../ui/Button.svelte';
  import { formatTimeLeft } from '../ui/format.ts';
  import Progress from '../ui/Progress.svelte';
  import Banner from './Banner.svelte';

  const { engine } = $derived(project);
  const recommended = $derived(engine.state === 'missing' ? engine.recommended : undefined);
  const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`;
  let fault = $state('');
  let began: { at: number; fraction: number } | undefined;

  /** A download may resume in the middle, so the pace counts from where it was first seen. */
  const timeLeft = $derived.by(() => {
    if (engine.state !== 'installing') return (began = undefined);
    began ??= { at: performance.now(), fraction: engine.fraction };
    const seconds = (performance.now() - began.at) / 1000;
    const gained = engine.fraction - began.fraction;
    return seconds > 2 && gained > 0
      ? formatTimeLeft((seconds / gained) * (1 - engine.fraction))
      : '';
  });

  function run(action: () => Promise<void>) {
    fault = '';
    void attempt(action, (message) => (fault = message));
  }
</script>

{#if (engine.state === 'missing' && draftsStatus().state === 'own') || engine.state === 'installing' || engine.state === 'failed'}
  {const problem = $derived(
    engine.state === 'installing' ? '' : fault || (engine.state === 'failed' ? engine.message : ''),
  )}
  <Banner label="Machine translation" isProblem={problem !== ''}>
    {#if problem}<CircleAlert size={16} />{:else}<CloudDownload size={16} />{/if}
    {#if engine.state === 'installing'}
      <p>Installing the translation model… You can go on working.</p>
      <div class="bar"><Progress fraction={engine.fraction} label="Installing the model" /></div>
      <span class="muted spacer">
        {Math.floor(engine.fraction * 100)}% {timeLeft ? `· ${timeLeft}` : ''}
      </span>
      <Button onclick={() => run(cancelInstall)}>Cancel</Button>
    {:else}
      {#if problem}
        <p class="spacer" role="alert">{problem}</p>
      {:else if engine.state === 'missing'}
        <p class="spacer">
          <strong>Machine translation needs a model.</strong>
          {#if recommended}
            {recommended.title} is recommended for this computer. It is downloaded once.
          {:else}
            It is a download of {megabytes(engine.bytes)}, once.
          {/if}
          Your texts never leave this computer.
        </p>
      {/if}
      <Button onclick={() => run(addModelFolder)}>Use a folder…</Button>
      {#if engine.state === 'failed'}<Button onclick={() => run(restartEngine)}>
          Try again
        </Button>{/if}
      {#if engine.state === 'missing' && recommended}
        <Button onclick={() => run(installModel)}>
          Download {engine.model}, {megabytes(engine.bytes)}
        </Button>
        <Button kind="primary" onclick={() => run(() => installModel(recommended.name))}>
          Download {recommended.title}, {megabytes(recommended.bytes)}
        </Button>
      {:else}
        <Button kind="primary" onclick={() => run(installModel)}>Download</Button>
      {/if}
    {/if}
  </Banner>
{/if}

<style>
  .bar {
    width: 200px;
    margin-left: var(--space-3);
  }
</style>
