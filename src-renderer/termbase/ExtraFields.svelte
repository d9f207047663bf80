<!-- @component The fields of one level that have no control of their own: standard, the user's and imported ones. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import X from '@lucide/svelte/icons/x';
  import type { ExtraField } from '../../src-main/terms/concept.ts';
  import { splitFieldName } from '../../src-main/terms/data-categories.ts';
  import { PICTURE_FIELD, pictureTypeOf } from '../../src-main/terms/pictures.ts';
  import { PROCESS_STATUS } from '../../src-main/terms/process-status.ts';
  import type { FieldDefinition } from '../../src-main/workbench/termbases/preferences.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { showConcepts } from '../state/termbases-view.svelte.ts';
  import { attachPictures } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { fieldKinds } from './fields.ts';
  import PictureView from './PictureView.svelte';

  interface Props {
    termbaseId: string;
    /** Of a term or a concept. A language's are among its concept's. */
    fields?: readonly ExtraField[];
    level: FieldDefinition['level'];
    /** The language, at that level; for a concept, the languages that show their own fields. */
    languages?: readonly string[];
    own: readonly FieldDefinition[];
    onchange: (fields: ExtraField[]) => void;
  }
  let { termbaseId, fields = [], level, languages = [], own, onchange }: Props = $props();
  const HIDDEN = ['inflectionTable', 'asWritten', PROCESS_STATUS];
  const uid = $props.id();

  /** The field that has been chosen and has no value yet. */
  let adding = $state('');
  const prefix = $derived(level === 'language' ? `[${languages[0]}] ` : '');
  const kinds = $derived(fieldKinds(level, own));
  const kindOf = (name: string) => kinds.find((kind) => prefix + kind.name === name);
  const shown = $derived(
    fields.filter(
      ({ name }) =>
        !HIDDEN.includes(name) &&
        languages.includes(splitFieldName(name)[0]) === (level === 'language'),
    ),
  );
  const pictures = $derived(shown.filter(({ value }) => pictureTypeOf(value)));
  const mine = $derived(shown.filter((field) => !pictures.includes(field)));
  const imported = $derived(mine.filter(({ name }) => !kindOf(name)));
  const editable = $derived([
    ...mine.filter(({ name }) => kindOf(name)),
    ...(adding ? [{ name: prefix + adding, value: '' }] : []),
  ]);

  /** A source goes right after what it is the source of, and a language's fields after the concept's. */
  function added(fields: readonly ExtraField[], field: ExtraField): ExtraField[] {
    const owner = fields.findIndex(({ name }) => field.name.startsWith(`${name}/`));
    const member = fields.findIndex(({ name }) => name.startsWith(`${field.name}/`));
    const at = owner >= 0 ? owner + 1 : member >= 0 ? member : fields.length;
    const language = ({ name }: ExtraField) => splitFieldName(name)[0];
    return fields
      .toSpliced(at, 0, field)
      .sort((a, b) => language(a).localeCompare(language(b), 'en'));
  }

  function set(field: ExtraField, text: string) {
    const changed = text.trim() ? [{ name: field.name, value: text.trim() }] : [];
    const at = fields.indexOf(field);
    // The old target would lead elsewhere than the new text says.
    const hasTarget =
      fields[at + 1]?.name === 'crossReference@target' && field.name === 'crossReference';
    if (at >= 0) return onchange(fields.toSpliced(at, hasTarget ? 2 : 1, ...changed));
    adding = '';
    if (changed[0]) onchange(added(fields, changed[0]));
  }

  /** An imported cross-reference is followed by the id of its concept. */
  function follow(field: ExtraField) {
    const next = fields[fields.indexOf(field) + 1];
    showConcepts(field.value, next?.name === `${field.name}@target` ? [next.value] : []);
  }

  async function attach() {
    const names = new Set(await attachPictures(termbaseId));
    const fresh = names.difference(new Set(pictures.map(({ value }) => value)));
    const attached = [...fresh].map((value) => ({ name: PICTURE_FIELD, value }));
    if (attached.length > 0) onchange(attached.reduce(added, [...fields]));
  }
</script>

{#if pictures.length > 0}
  <div class="pictures">
    {#each pictures as field, index (index)}
      <PictureView {termbaseId} name={field.value} onremove={() => set(field, '')} />
    {/each}
  </div>
{/if}
{#each editable as field, index (index)}
  {const { title, values } = $derived(kindOf(field.name)!)}
  {const onedit = (event: { currentTarget: { value: string } }) =>
    set(field, event.currentTarget.value)}
  {const focusIfNew = (control: HTMLElement) => void (field.value === '' && control.focus())}
  <div class="field">
    <label class="muted small" for="{uid}-{index}">{title}</label>
    {#if values.length > 0}
      <select id="{uid}-{index}" value={field.value} onchange={onedit} {@attach focusIfNew}>
        {#each new Set([field.value, ...values]) as value (value)}<option {value}>
            {value}
          </option>{/each}
      </select>
    {:else}
      <textarea
        id="{uid}-{index}"
        rows="1"
        value={field.value}
        onchange={onedit}
        {@attach focusIfNew}></textarea>
    {/if}
    <span class="buttons">
      {#if field.name === 'crossReference' && field.value}
        <Button
          kind="quiet"
          icon={ArrowRight}
          label="Go to {field.value}"
          onclick={() => follow(field)}
        />
      {/if}
      <Button
        kind="quiet"
        icon={X}
        label="Remove the field {title}"
        onclick={() => set(field, '')}
      />
    </span>
  </div>
{/each}
{#if imported.length > 0}
  <details class="small">
    <summary class="muted">Imported fields ({imported.length})</summary>
    <dl>
      {#each imported as field, index (index)}
        <dt class="muted">{field.name.slice(prefix.length)}</dt>
        <dd>
          {field.value}
          <Button
            kind="quiet"
            icon={X}
            label="Remove the field {field.name}"
            onclick={() => set(field, '')}
          />
        </dd>
      {/each}
    </dl>
  </details>
{/if}
<div class="more">
  <select
    class="add small"
    aria-label="Add a field to the {level}"
    bind:value={() => '', (name) => (adding = name)}
    onchange={(event) => (event.currentTarget.value = '')}
  >
    <option value="">Add a {level} field…</option>
    {#each kinds as { name, title } (name)}<option value={name}>{title}</option>{/each}
  </select>
  {#if level === 'concept'}
    <button type="button" class="link small" onclick={() => attempt(attach)}>
      Attach a picture…
    </button>
  {/if}
</div>

<style>
  .pictures,
  .more {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
  .more {
    justify-content: space-between;
  }
  summary {
    cursor: pointer;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    align-items: center;
    gap: 0 var(--space-3);
    margin-top: var(--space-1);
    overflow-wrap: anywhere;
  }
  dd {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .field {
    display: grid;
    grid-template-columns: 120px minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
  .buttons {
    display: flex;
  }
  .field textarea {
    min-height: 0;
  }
  .add {
    width: auto;
    border-color: transparent;
    background-color: transparent;
    color: var(--text-muted);
    field-sizing: content;
  }
</style>
