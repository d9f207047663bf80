<!-- @component Says that an enforced termbase cannot be read, and offers the ways to go on. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { letGo, missingTermbases, replaceByFile } from '../state/missing-termbases.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Banner from './Banner.svelte';
</script>

{#each missingTermbases() as { id, name, isDamaged }, index (id)}
  <Banner label="Missing termbase{index > 0 ? ` ${index + 1}` : ''}" isProblem>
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
      <Button kind="primary" onclick={() => (navigation.screen = 'termbases')}>Restore it…</Button>
    {:else}
      <Button kind="primary" onclick={() => attempt(() => replaceByFile(id))}>
        Find its file…
      </Button>
    {/if}
  </Banner>
{/each}
