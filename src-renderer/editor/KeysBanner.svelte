<!-- @component Says which keys or XML elements of a file are left untranslated as settings. -->
<script lang="ts">
  import Braces from '@lucide/svelte/icons/braces';
  import X from '@lucide/svelte/icons/x';
  import { runCommand } from '../state/commands.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { readKeys, shownKeyedFile } from '../state/project-files.ts';
  import { project } from '../state/project.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Banner from './Banner.svelte';

  const MOST_NAMED = 5;

  const fileId = $derived(shownKeyedFile()?.id);
  const isXml = $derived(/\.xml$/i.test(shownKeyedFile()?.name ?? ''));
  let left = $state.raw<{ fileId: number; keys: string[] }>();
  let isDismissed = $state(false);

  $effect(() => {
    const id = fileId;
    void project.current;
    if (id === undefined) return;
    void attempt(async () => {
      const keys = (await readKeys(id)).filter(({ translated }) => !translated);
      left = { fileId: id, keys: keys.map(({ key }) => key) };
    });
  });
</script>

{#if left && left.fileId === fileId && left.keys.length > 0 && !isDismissed}
  <Banner label="Keys that are not translated" isProblem={false}>
    <Braces size={16} />
    <p class="spacer truncate">
      <strong>Not translated in {shownKeyedFile()?.name}:</strong>
      {left.keys.slice(0, MOST_NAMED).join(', ')}
      {#if left.keys.length > MOST_NAMED}and {left.keys.length - MOST_NAMED} more{/if}
    </p>
    <Button onclick={() => runCommand('project.keys')}>
      Choose {isXml ? 'elements' : 'keys'}…
    </Button>
    <Button kind="quiet" icon={X} label="Hide this" onclick={() => (isDismissed = true)} />
  </Banner>
{/if}
