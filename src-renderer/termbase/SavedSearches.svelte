<!-- @component The menu that saves the search and its filters under a name, and brings them back. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import { attempt } from '../state/notices.svelte.ts';
  import { setPreferences, watchPreferences } from '../state/termbases-review.svelte.ts';
  import { isSearching, view, type ConceptSearch } from '../state/termbases-view.svelte.ts';
  import Menu from '../ui/Menu.svelte';
  import NameDialog from './NameDialog.svelte';

  let { termbaseId: id }: { termbaseId: string } = $props();
  const preferences = watchPreferences(() => id);
  let isNaming = $state(false);

  const searches = $derived(
    preferences.current.searches as readonly { name: string; search: ConceptSearch }[],
  );
  const keyOf = (search: object) =>
    JSON.stringify(
      Object.entries(search)
        .filter(([, x]) => x)
        .sort(),
    );
  const active = $derived(searches.find(({ search }) => keyOf(search) === keyOf(view.search)));
  const without = (name: string) => searches.filter((saved) => saved.name !== name);
  const save = (name: string) =>
    setPreferences({
      id,
      searches: [...without(name), { name, search: $state.snapshot(view.search) }],
    });
</script>

<Menu
  label="Saved searches"
  icon={Bookmark}
  items={[
    ...searches.map(({ name, search }) => ({
      title: name,
      run: () => (view.search = { ...search, text: search.text ?? '' }),
    })),
    active
      ? {
          title: `Forget “${active.name}”`,
          divided: true,
          run: () => attempt(() => setPreferences({ id, searches: without(active.name) })),
        }
      : {
          title: 'Save this search…',
          divided: searches.length > 0,
          disabled: !isSearching(),
          run: () => (isNaming = true),
        },
  ]}
/>
{#if isNaming}
  <NameDialog
    title="Save this search"
    action="Save"
    onname={save}
    onclose={() => (isNaming = false)}
  />
{/if}
