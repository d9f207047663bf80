<script lang="ts">
  import BackupsDialog from '../project/BackupsDialog.svelte';
  import BinDialog from '../project/BinDialog.svelte';
  import NewProjectDialog from '../project/NewProjectDialog.svelte';
  import ProjectSettingsDialog from '../project/ProjectSettingsDialog.svelte';
  import { closeDialog as onclose, dialogs } from '../state/dialogs.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import Palette from './Palette.svelte';
  import PreferencesDialog from './PreferencesDialog.svelte';

  const dialog = $derived(dialogs.open);
</script>

{#if dialog?.name === 'palette'}
  <Palette {onclose} />
{:else if dialog?.name === 'preferences'}
  <PreferencesDialog {onclose} />
{:else if dialog?.name === 'backups'}
  <BackupsDialog {onclose} />
{:else if dialog?.name === 'new project'}
  {#key dialog}<NewProjectDialog files={dialog.files} facts={dialog.facts} {onclose} />{/key}
{:else if dialog?.name === 'bin'}
  <BinDialog {onclose} />
{:else if dialog?.name === 'project settings' && project.current}
  <ProjectSettingsDialog settings={project.current.settings} {onclose} />
{/if}
