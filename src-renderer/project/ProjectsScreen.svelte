<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import EmptyState from '../ui/EmptyState.svelte';
</script>

<EmptyState icon={FileText} title="No projects yet" text="Your projects will be listed here." />
