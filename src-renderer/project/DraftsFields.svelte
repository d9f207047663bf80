<!-- @component Chooses where a project's drafts come from, with the key and the consent that it needs. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { untrack } from 'svelte';
  import type { ServerFacts } from '../../src-main/api/drafts.ts';
  import type { DraftSource } from '../../src-main/store/projects/settings.ts';
  import { describeSource, draftsStatus, findServers, forgetKey } from '../state/drafts.svelte.ts';
  import { listServerModels, type DraftsChoice } from '../state/drafts.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Message from '../ui/Message.svelte';

  interface Props {
    /** The open project's source. A new project has none, and so no consent either. */
    saved?: DraftSource;
    /** What is chosen at first for a new project. */
    offered?: DraftSource | undefined;
  }
  let { saved, offered }: Props = $props();

  const SOURCES: Record<DraftSource['kind'], [title: string, hint: string]> = {
    own: ['Intarsia’s own model', 'Nothing leaves this computer.'],
    file: [
      'The file’s own targets',
      'Such as an agency’s machine translation. You review the repairs, and no machine fills the empty segments.',
    ],
    openai: [
      'An OpenAI-compatible server',
      'Such as llama.cpp, Ollama or LM Studio. Each draft is repaired here, so that it holds your terms.',
    ],
    deepl: ['DeepL', 'Each draft is repaired here, so that it holds your terms.'],
  };

  const first = untrack(() => saved ?? offered) ?? { kind: 'own' };
  let kind = $state(first.kind);
  let url = $state(first.kind === 'openai' ? first.url : '');
  let model = $state(first.kind === 'openai' ? first.model : '');
  let key = $state('');
  let facts = $state.raw<ServerFacts | null>(null);
  /** What the user ticked or unticked here, by host. */
  const ticks = $state<Record<string, boolean>>({});
  let offers = $state.raw<{ url: string; model: string; server: string }[]>([]);
  /** The form names it when it is submitted, since a half-typed address is no fault. */
  let addressFault = $state('');
  let remark = $state('');
  let fault = $state('');

  const source: DraftSource = $derived(kind === 'openai' ? { kind, url, model } : { kind });
  const isAgreed = $derived(!!facts?.host && (ticks[facts.host] ?? (!!saved && facts.isAgreed)));

  let asked = 0;
  async function describe() {
    const number = ++asked;
    const found = await describeSource({ source, key }).catch((error: Error) => error);
    if (number !== asked) return;
    [facts, addressFault] = found instanceof Error ? [null, found.message] : [found, ''];
  }
  $effect(() => void describe());

  /** Undefined if all stays as it is. Rejects if the address is malformed. */
  export async function choice(): Promise<DraftsChoice | undefined> {
    await describeSource({ source, key });
    const isSettled = facts?.host
      ? isAgreed === facts.isAgreed
      : draftsStatus().state !== 'unagreed';
    const isSame = JSON.stringify(source) === JSON.stringify(saved ?? { kind: 'own' });
    if (isSame && !key && isSettled) return undefined;
    return { source, key, agreedHost: isAgreed ? facts!.host : undefined };
  }

  /** A key that was typed for one server is not carried over to another. */
  function take(offer: { url: string; model: string }) {
    if (offer.url !== url) key = '';
    ({ url, model } = offer);
  }

  function looking(look: () => Promise<typeof offers>, none: string) {
    [offers, remark, fault] = [[], 'Looking…', ''];
    return attempt(
      async () => {
        offers = await look();
        remark = offers.length === 0 ? none : '';
        if (offers.length === 1) take(offers[0]!);
      },
      (message) => ([remark, fault] = ['', message]),
    );
  }

  const lookHere = () =>
    looking(
      async () =>
        (await findServers()).flatMap(({ name: server, url, models, needsKey }) =>
          (needsKey ? [''] : models).map((model) => ({ url, model, server })),
        ),
      'No server with a model answers on the usual ports. Start one, or type its address.',
    );

  const listModels = () =>
    looking(
      async () => (await listServerModels(url, key)).map((model) => ({ url, model, server: '' })),
      'This server has no model.',
    );
</script>

<section aria-label="Drafts">
  <Field label="Drafts come from" hint={SOURCES[kind][1]}>
    <select bind:value={kind} onchange={() => (key = fault = '')}>
      {#each Object.entries(SOURCES) as [value, [title]] (value)}
        <option {value}>{title}</option>
      {/each}
    </select>
  </Field>
  {#if kind === 'openai'}
    <div class="halves">
      <Field label="Address">
        <input
          bind:value={url}
          {@attach (input) => input.setCustomValidity(addressFault)}
          required
          maxlength="2000"
          placeholder="http://localhost:11434/v1"
        />
      </Field>
      <Field label="Model">
        <input bind:value={model} required pattern=".*\S.*" maxlength="500" />
      </Field>
    </div>
    <div class="line">
      <Button icon={Search} onclick={lookHere}>Look on this computer</Button>
      <Button disabled={!facts} onclick={listModels}>List this server’s models</Button>
    </div>
    {#if remark}<Message>{remark}</Message>{/if}
    {#if offers.length > 0}
      <div class="offers" role="radiogroup" aria-label="Models">
        {#each offers as offer (offer)}
          <label class="choice">
            <input
              type="radio"
              name="offer"
              checked={offer.url === url && offer.model === model}
              onchange={() => take(offer)}
            />
            <span class="truncate spacer">
              {offer.model || 'It lists its models once it has its key'}
            </span>
            <span class="muted small">{offer.server}</span>
          </label>
        {/each}
      </div>
    {/if}
  {/if}
  {#if kind === 'openai' || kind === 'deepl'}
    <div class="line">
      <div class="spacer">
        <Field label={kind === 'deepl' ? 'Key for DeepL’s API' : 'Key, if the server needs one'}>
          <input
            type="password"
            bind:value={key}
            maxlength="10000"
            placeholder={facts?.hasKey ? 'Your key is kept on this computer' : ''}
          />
        </Field>
      </div>
      {#if facts?.hasKey}
        <Button onclick={() => attempt(() => forgetKey(source).then(describe))}>
          Forget the key
        </Button>
      {/if}
    </div>
    {#if key && facts && !facts.canStoreKeys}
      <p class="muted small">This system has no keyring, so the key is kept only until you quit.</p>
    {/if}
    {#if facts?.host}
      {const host = $derived(facts.host)}
      <label class="consent">
        <input type="checkbox" bind:checked={() => isAgreed, (isOn) => (ticks[host] = isOn)} />
        <span>
          Send this project’s text to <strong>{host}</strong>{facts.isEncrypted
            ? ''
            : ', unencrypted'}
          <span class="muted small">
            {kind === 'deepl'
              ? 'It gets the source segments, and no term or memory.'
              : 'It gets the source segments, their terms and their nearest memory matches.'}
            Check that your client allows this. Nothing is sent until you agree.
          </span>
        </span>
      </label>
    {/if}
  {/if}
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .line {
    display: flex;
    align-items: end;
    gap: var(--space-2);
  }
  .offers {
    max-height: 130px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .offers label {
    display: flex;
    padding: 6px 10px;
  }
  .consent {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--warning-soft);
    overflow-wrap: anywhere;
  }
  .consent input {
    translate: 0 2px;
  }
  .consent .small {
    display: block;
  }
</style>
