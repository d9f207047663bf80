<!-- @component Offers to update a project whose file a document is a changed version of. -->
<script lang="ts">
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import type { KnownDocument } from '../../src-main/workbench/projects/known-documents.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { reviseFile } from '../state/project-files.ts';
  import { openProject } from '../state/projects.ts';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';

  interface Props {
    known: KnownDocument;
    document: ChosenFile;
    /** Called when the offer is taken. */
    onaccept: () => void;
  }
  let { known, document, onaccept }: Props = $props();

  async function update() {
    const [{ projectId, fileId }, file] = [known, document];
    onaccept();
    await openProject(projectId);
    await reviseFile(fileId, file);
  }
</script>

<Message tone="warning">
  <p>
    <strong>{document.name} has changed since it went into “{known.projectName}”.</strong>
    Update that project to keep your work on it, or create a new project below.
  </p>
  <Button kind="primary" onclick={() => attempt(update)}>Update from the revised source…</Button>
</Message>

<style>
  p {
    margin-bottom: var(--space-2);
  }
  strong {
    display: block;
  }
</style>
