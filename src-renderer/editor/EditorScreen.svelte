<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import { runCommand } from '../state/commands.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import { startProject } from '../state/projects.ts';
  import Button from '../ui/Button.svelte';
  import DropZone from '../ui/DropZone.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Editor from './Editor.svelte';
</script>

{#if project.current}
  {#key project.current.id}<Editor settings={project.current.settings} />{/key}
{:else}
  <DropZone
    label="Drop a document to translate it"
    onfiles={(files) => attempt(() => startProject(files))}
  >
    <EmptyState
      icon={Languages}
      title="No project is open"
      text="Drop a document here, or open one of your projects."
    >
      <Button kind="primary" onclick={() => runCommand('projects.new')}>Choose a document…</Button>
      <Button onclick={() => runCommand('go.projects')}>Projects</Button>
    </EmptyState>
  </DropZone>
{/if}
