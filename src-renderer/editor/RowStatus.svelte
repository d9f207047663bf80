<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CheckCheck from '@lucide/svelte/icons/check-check';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Lock from '@lucide/svelte/icons/lock';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Unlink from '@lucide/svelte/icons/unlink';
  import Circle from '@lucide/svelte/icons/circle';
  import type { Row } from '../../src-main/workbench/projects/rows.ts';
  import Badge from '../ui/Badge.svelte';
  import { count } from '../ui/format.ts';
  import { matchLabel, originOf } from './wording.ts';

  let { row }: { row: Row } = $props();

  const STATES = {
    new: { icon: CircleDashed, title: 'Untranslated', tone: 'faint' },
    suggested: { icon: Circle, title: 'Draft', tone: 'faint' },
    draft: { icon: Pencil, title: 'Draft, edited', tone: 'muted' },
    errors: { icon: CircleAlert, title: 'Draft with errors', tone: 'danger' },
    broken: { icon: CircleAlert, title: 'Confirmed, but has errors', tone: 'danger' },
    confirmed: { icon: Check, title: 'Confirmed', tone: 'success' },
    reviewed: { icon: CheckCheck, title: 'Reviewed', tone: 'success' },
    locked: { icon: Lock, title: 'Locked', tone: 'muted' },
  };

  const status = $derived.by(() => {
    if (row.locked) return STATES.locked;
    const hasErrors =
      row.state !== 'new' && row.findings.some(({ severity }) => severity === 'error');
    if (hasErrors) return row.state === 'draft' ? STATES.errors : STATES.broken;
    if (row.state !== 'draft') return STATES[row.state];
    return row.edited ? STATES.draft : STATES.suggested;
  });
</script>

<div>
  <span class="icon {status.tone}" role="img" title={status.title}>
    <status.icon size={15} strokeWidth={status.tone === 'success' ? 2.6 : 2} />
  </span>
  {#if row.match !== null && row.state !== 'new'}
    <Badge tone={row.match >= 100 ? 'success' : 'warning'} title={originOf(row)}>
      {matchLabel(row.match)}
    </Badge>
  {:else if row.origin === 'machine' && row.state !== 'new'}
    <Badge title={originOf(row)}>MT</Badge>
  {/if}
  {#if row.isException}
    <span class="icon muted" role="img" title="Translated apart from its repetitions">
      <Unlink size={13} />
    </span>
  {:else if row.repetitions > 0}
    <span class="icon muted" role="img" title={count(row.repetitions, 'repetition')}>
      <Repeat size={13} />
    </span>
  {/if}
  {#if row.comments.length > 0}
    <span class="icon accent" role="img" title={count(row.comments.length, 'comment')}>
      <MessageSquare size={13} />
    </span>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
    min-height: calc(var(--text-size) * 1.5);
  }
  .icon {
    display: inline-flex;
  }
  .faint {
    color: light-dark(#8b8e99, #737682);
  }
  .danger {
    color: var(--danger);
  }
  .success {
    color: var(--success);
  }
  .accent {
    color: var(--accent);
  }
</style>
