<!-- @component Says that an enforced termbase cannot be read or that one is being indexed, and offers the ways to go on. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { languageName } from '../../src-main/text/language.ts';
  import { incompleteTermbases, letGo, replaceByFile } from '../state/missing-termbases.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Banner from './Banner.svelte';
</script>

{#each incompleteTermbases() as { id, name, isDamaged, indexing, enforced }, index (id)}
  {const number = $derived(index > 0 ? ` ${index + 1}` : '')}
  {#if indexing}
    {const language = $derived(project.current && languageName(project.current.settings.pair.from))}
    <Banner label="Termbase index{number}" isProblem={Boolean(indexing.fault)}>
      {#if indexing.fault}<CircleAlert size={16} />{:else}<Hourglass size={16} />{/if}
      <p class="spacer" role="status">
        <strong>
          The {language} terms of “{name}” {indexing.fault ? 'cannot be' : 'are being'} indexed.
        </strong>
        {enforced
          ? 'Drafting and confirming wait for that.'
          : 'Until they are, some are not shown.'}
        {indexing.fault}
      </p>
      {#if indexing.fault}<Button onclick={() => attempt(() => letGo(id))}>
          Go on without it
        </Button>{/if}
    </Banner>
  {:else}
    <Banner label="Missing termbase{number}" isProblem>
      <CircleAlert size={16} />
      <p class="spacer" role="alert">
        <strong>
          {name ? `The termbase “${name}”` : 'An enforced termbase'} is {isDamaged
            ? 'damaged'
            : 'missing'}.
        </strong>
        Nothing is drafted or confirmed without it.
      </p>
      <Button onclick={() => attempt(() => letGo(id))}>Go on without it</Button>
      {#if isDamaged}
        <Button kind="primary" onclick={() => (navigation.screen = 'termbases')}>
          Restore it…
        </Button>
      {:else}
        <Button kind="primary" onclick={() => attempt(() => replaceByFile(id))}>
          Find its file…
        </Button>
      {/if}
    </Banner>
  {/if}
{/each}
