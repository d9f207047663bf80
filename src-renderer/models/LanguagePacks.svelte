<!-- @component The spelling dictionaries that can be installed, with what went wrong in the last action. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CloudDownload from '@lucide/svelte/icons/cloud-download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { attempt } from '../state/notices.svelte.ts';
  import {
    addPackFile,
    downloadPack,
    loadPacks,
    packs,
    removePack,
  } from '../state/packs.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { formatNumber } from '../ui/format.ts';
  import Menu from '../ui/Menu.svelte';
  import Message from '../ui/Message.svelte';

  /** It is shown below the row of its language, or else above the table. */
  let failure = $state.raw<{ language?: string; message: string }>();

  function run(action: (language: string) => Promise<void>, language = '') {
    failure = undefined;
    void attempt(
      () => action(language),
      (message) => (failure = { language, message }),
    );
  }

  run(loadPacks);
</script>

<section aria-labelledby="language-packs">
  <header>
    <div class="spacer">
      <h2 id="language-packs">Language packs</h2>
      <p class="muted">
        A pack checks spelling. Terms are inflected without one, and English and German are built
        in.
      </p>
    </div>
    <Button kind="quiet" icon={FolderOpen} onclick={() => run(addPackFile)}>Add a file…</Button>
  </header>
  {#if failure && !failure.language}
    <div class="failure"><Message tone="danger">{failure.message}</Message></div>
  {/if}
  <table aria-labelledby="language-packs">
    <thead>
      <tr>
        <th class="first">Language</th>
        <th style:width="180px">Licence</th>
        <th style:width="88px" class="number">Size</th>
        <th style:width="128px"><span class="visually-hidden">State</span></th>
        <th style:width="40px"><span class="visually-hidden">Actions</span></th>
      </tr>
    </thead>
    {#each packs.list as { language, name, licence, bytes, installed } (language)}
      <tbody aria-label="Pack for {name}">
        <tr>
          <th scope="row" class="first truncate">{name}</th>
          <td class="truncate">{licence}</td>
          <td class="number">{formatNumber(Math.ceil(bytes / 1e5) / 10)} MB</td>
          <td class="state">
            {#if packs.downloading.has(language)}
              <span class="muted">Downloading…</span>
            {:else if installed}
              <Badge tone="success"><Check size={12} />In use</Badge>
            {:else}
              <Button icon={CloudDownload} onclick={() => run(downloadPack, language)}>
                Download
              </Button>
            {/if}
          </td>
          <td class="menu">
            {#if installed}
              <Menu
                label="Actions for {name}"
                items={[
                  { title: 'Check and repair', run: () => run(downloadPack, language) },
                  {
                    title: 'Remove',
                    danger: true,
                    divided: true,
                    run: () => run(removePack, language),
                  },
                ]}
              />
            {/if}
          </td>
        </tr>
        {#if failure?.language === language}
          <tr>
            <td colspan="5" class="failure"><Message tone="danger">{failure.message}</Message></td>
          </tr>
        {/if}
      </tbody>
    {/each}
  </table>
</section>

<style>
  header {
    display: flex;
    align-items: center;
    padding: 32px var(--space-3) var(--space-3) 20px;
  }
  .spacer {
    flex: 1;
  }
  table {
    table-layout: fixed;
  }
  tbody {
    border-bottom: 1px solid var(--line);
  }
  tbody :is(th, td) {
    border: 0;
  }
  .first {
    padding-left: 20px;
  }
  .state {
    height: 44px;
    line-height: 1;
    text-align: end;
  }
  .menu {
    padding-inline: 0;
  }
  .failure {
    padding: 0 20px var(--space-3);
  }
</style>
