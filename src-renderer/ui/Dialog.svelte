<!-- @component A modal dialog, open while it is mounted. It is a form: Enter calls `onsubmit`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { keyOf } from '../state/keys.ts';
  import { tasks } from '../state/notices.svelte.ts';
  import Button from './Button.svelte';
  import { modal } from './modal.svelte.ts';
  import { oneAtATime } from './one-at-a-time.ts';
  import TaskProgress from './TaskProgress.svelte';

  interface Props {
    title: string;
    width?: number;
    onclose: () => void;
    /** If it returns a promise, the form is not submitted again until that has settled. */
    onsubmit?: () => unknown;
    children: Snippet;
    /** The buttons at the foot, the main one last. */
    actions?: Snippet;
  }
  let { title, width = 480, onclose, onsubmit, children, actions }: Props = $props();
  const id = $props.id();

  const act = oneAtATime(() => onsubmit?.());

  function submit(event: SubmitEvent) {
    event.preventDefault();
    act();
  }

  /** Ctrl+Enter presses the main button from any control, as it confirms in the editor. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLFormElement }) {
    const isHeldEnter = event.key === 'Enter' && event.repeat;
    if (isHeldEnter && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
    if (keyOf(event) !== 'Ctrl+Enter' || event.defaultPrevented) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLButtonElement>('[type=submit]')?.click();
  }
</script>

<dialog {@attach modal} aria-labelledby={id} style:width="{width}px" oncancel={onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <form onsubmit={submit} {onkeydown}>
    <h2 {id}>{title}</h2>
    <div class="body">{@render children()}</div>
    <!-- A modal dialog shuts off the corner where tasks are shown and cancelled. -->
    {#each tasks() as task (task.id)}<div class="actions"><TaskProgress {task} /></div>{/each}
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
    <div class="close"><Button kind="quiet" icon={X} label="Close" onclick={onclose} /></div>
  </form>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 48px);
    max-height: none;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface-raised);
    color: inherit;
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: light-dark(#14162033, #00000080);
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - 64px);
  }
  h2 {
    padding: var(--space-4) 56px var(--space-2) 20px;
    overflow-wrap: anywhere;
  }
  .body {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-2) 20px 20px;
    overflow: auto;
  }
  .actions {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-2);
    padding: var(--space-3) 20px;
    border-top: 1px solid var(--line);
  }
  .close {
    position: absolute;
    top: var(--space-3);
    right: var(--space-3);
  }
</style>
