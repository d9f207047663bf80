<!-- @component What stands under a target: its findings and its waivers. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Finding } from '../../src-main/checks/finding.ts';
  import type { Row } from '../../src-main/workbench/projects/rows.ts';
  import { rewriteRow } from '../state/assist.svelte.ts';
  import { keyFor, runCommand } from '../state/commands.svelte.ts';
  import { changeRow } from '../state/editing.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { activate, view } from '../state/view.svelte.ts';
  import { canFix } from './fixing.ts';
  import FormOffer from './FormOffer.svelte';

  let { row, isActive }: { row: Row; isActive: boolean } = $props();

  /** The line about a forbidden term already names the one that is missing in its place. */
  const isSaid = ({ kind, target }: Finding) =>
    kind === 'missing-term' &&
    row.findings.some((f) => f.kind === 'forbidden-term' && f.target?.start === target?.start);

  const findings = $derived(row.findings.filter((finding) => !isSaid(finding)));
  const waivers = $derived(row.waivers.filter(({ reason }) => isActive || reason !== ''));

  /** The focus goes back to the text, since the button that had it is about to vanish. */
  function act(change: () => unknown) {
    activate(row.id);
    void attempt(change);
  }

  const letStand = ({ severity, key }: Finding) =>
    severity === 'error' ? runCommand('segment.waive') : changeRow.waive(row.id, [key], '');
</script>

{#if findings.length + waivers.length > 0}
  <ul aria-live={isActive ? 'polite' : undefined}>
    {#each findings as finding (finding.key)}
      {const isError = $derived(finding.severity === 'error')}
      <li class={finding.severity}>
        {#if isError}<CircleAlert size={13} />{:else}<TriangleAlert size={13} />{/if}
        <p>
          <span class="words">{finding.message}</span>
          {#if isActive && !row.locked}
            {#if canFix(finding)}
              <button
                class="link"
                title={keyFor('segment.fix')}
                onclick={() => act(() => rewriteRow.fix(row.id, finding.key))}
              >
                Fix
              </button>
            {/if}
            <button
              class="link"
              title={keyFor('segment.waive')}
              onclick={() => act(() => letStand(finding))}
            >
              {isError ? 'Waive…' : 'Dismiss'}
            </button>
            {#if finding.kind === 'missing-term'}<FormOffer {row} {finding} />{/if}
          {/if}
        </p>
      </li>
    {/each}
    {#each waivers as { key, message, reason } (key)}
      <li>
        <ShieldCheck size={13} />
        <p>
          <span class="words" title={message}>
            {reason ? `Waived: ${reason}` : `Dismissed: ${message}`}
          </span>
          {#if isActive && !row.locked}
            <button class="link" onclick={() => act(() => changeRow.unwaive(row.id, key))}>
              Reopen
            </button>
          {/if}
        </p>
      </li>
    {/each}
  </ul>
{/if}
{#if view.refusedId === row.id && row.findings.some(({ severity }) => severity === 'error')}
  <p class="refusal" role="alert">
    <strong class="spacer">Not confirmed.</strong>
    {#if row.findings.some(canFix)}<span>
        Fix <kbd>{keyFor('segment.fix')}</kbd>
      </span>{/if}
    <span>Waive <kbd>{keyFor('segment.waive')}</kbd></span>
  </p>
{/if}

<style>
  ul,
  .refusal {
    margin-top: 6px;
    font-size: var(--font-small);
    line-height: 18px;
  }
  li {
    display: flex;
    gap: 6px;
    color: var(--text-muted);
    overflow-wrap: anywhere;
  }
  li > :global(svg) {
    margin-top: 2.5px;
  }
  .error {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
  .words,
  button {
    margin-right: 6px;
  }
  .refusal {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    padding: 5px var(--space-2);
    border-radius: var(--radius);
    background: var(--danger-soft);
  }
</style>
