<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import CommandIcon from '@lucide/svelte/icons/square-chevron-right';
  import { dispatchKey, keyFor, offerCommands, runCommand } from '../state/commands.svelte.ts';
  import { offerMenuBar } from '../state/menu.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { ignoreDoubleClicks } from '../ui/double-clicks.ts';
  import { APP_COMMANDS } from './app-commands.ts';
  import AppStatus from './AppStatus.svelte';
  import Notices from './Notices.svelte';
  import { SCREENS } from './screens.ts';
  import SharedDialogs from './SharedDialogs.svelte';

  const screen = $derived(SCREENS.find(({ id }) => id === navigation.screen)!);

  offerCommands(APP_COMMANDS);
  offerMenuBar();
  ignoreDoubleClicks();
</script>

<svelte:window onkeydowncapture={dispatchKey} />

<div class="app">
  <header>
    <nav aria-label="Screens">
      {#each SCREENS as { id, title } (id)}
        <button
          aria-current={id === screen.id ? 'page' : undefined}
          onclick={() => (navigation.screen = id)}
        >
          {title}
        </button>
      {/each}
    </nav>
    <span class="spacer"></span>
    <AppStatus />
    <Button
      kind="quiet"
      icon={CommandIcon}
      title={keyFor('app.palette')}
      onclick={() => runCommand('app.palette')}
    >
      <span class="commands">Commands</span>
    </Button>
    <Button
      kind="quiet"
      icon={Settings}
      label="Preferences"
      onclick={() => runCommand('app.preferences')}
    />
  </header>
  <main>
    <h1 class="visually-hidden">{screen.title}</h1>
    <screen.component />
  </main>
</div>
<Notices />
<SharedDialogs />

<style>
  .app,
  main {
    display: flex;
    flex-direction: column;
  }
  .app {
    height: 100%;
  }
  main {
    flex: 1;
    min-height: 0;
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    height: 40px;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--surface-sunken);
    user-select: none;
  }
  /* A narrow window gives the room to the project's name. */
  @media (width < 1200px) {
    .commands {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  nav {
    display: flex;
    align-self: stretch;
  }
  nav button {
    position: relative;
    padding: 0 var(--space-3);
    color: var(--text-muted);
    font-weight: 500;
    outline-offset: -4px;
  }
  nav button:hover,
  nav [aria-current] {
    color: var(--text);
  }
  nav [aria-current]::after {
    content: '';
    position: absolute;
    inset: auto var(--space-3) -1px;
    height: 2px;
    background: var(--accent);
  }
</style>
