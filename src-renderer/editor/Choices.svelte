<!-- @component A short list under a place in the text. The focus stays in the text. -->
<script lang="ts">
  import { attempt } from '../state/notices.svelte.ts';
  import Difference from '../ui/Difference.svelte';
  import type { Choice } from './choice.ts';
  import Floating from './Floating.svelte';

  interface Props {
    at: { left: number; top: number; bottom: number };
    choices: readonly Choice[];
    language: string;
    onclose: () => void;
  }
  let { at, choices, language, onclose }: Props = $props();
  let chosen = $state(0);

  function take(index: number) {
    const choice = choices[index]!;
    onclose();
    void attempt(choice.take);
  }

  /** Says whether the key was the list's. */
  export function press(key: string): boolean {
    const move = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (move) chosen = (chosen + move + choices.length) % choices.length;
    else if (key === 'Enter' || key === 'Tab') take(chosen);
    else if (key === 'Escape') onclose();
    else return false;
    return true;
  }
</script>

<Floating {at}>
  <div class="choices" role="listbox" aria-label="Suggestions">
    {#each choices as { title, replaces, isAction }, index (index)}
      <button
        role="option"
        tabindex="-1"
        {@attach (option) => void (index === chosen && option.scrollIntoView({ block: 'nearest' }))}
        class={{ action: isAction }}
        aria-selected={index === chosen}
        onmousedown={(event) => event.preventDefault()}
        onmouseup={(event) => event.stopPropagation()}
        onclick={() => take(index)}
      >
        <span class="spacer" lang={isAction ? undefined : language}>
          {#if replaces}<Difference before={replaces} after={title} />{:else}{title}{/if}
        </span>
        <kbd aria-hidden="true">Enter</kbd>
      </button>
    {/each}
  </div>
</Floating>

<style>
  .choices {
    max-width: 640px;
    max-height: 50vh;
    overflow: auto;
    padding: 3px;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    width: 100%;
    padding: 3px 6px;
    border-radius: 4px;
    font-size: 14px;
    font-weight: 400;
  }
  .action {
    color: var(--accent);
    font-size: var(--font-normal);
  }
  kbd {
    visibility: hidden;
  }
  [aria-selected='true'] {
    background: var(--accent-soft);
  }
  [aria-selected='true'] kbd {
    visibility: visible;
  }
</style>
