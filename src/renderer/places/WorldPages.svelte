<script lang="ts">
  import { pageKinds, type PageKind } from '@shared/campaign/places';
  import { formatList } from '@shared/language/format';
  import { fold } from '@shared/language/text';
  import { provideActions } from '../app/actions.svelte';
  import { live } from '../app/live.svelte';
  import { followLink } from '../app/places';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Mark from './Mark.svelte';
  import RelationForm from './RelationForm.svelte';
  import Segments from './Segments.svelte';
  import Web from './web/Web.svelte';
  import { placesText } from './words';

  /** On a world's page: its factions and places at a glance, and the web of its relations. */
  let { worldId, oncreate }: { worldId: number; oncreate: (kind: PageKind) => unknown } = $props();

  const t = $derived(placesText[screen.lang]);
  const pages = live('pages.ofWorld', () => ({ worldId }));
  const web = live('world.web', () => ({ worldId }));
  const byKind = $derived(Object.groupBy(pages.current ?? [], ({ kind }) => kind));

  let relating = $state(false);
  let opener = $state<HTMLElement>();

  function closeForm(): void {
    relating = false;
    opener?.focus();
  }

  provideActions(() =>
    pageKinds.map((kind) => ({
      id: `page.create.${kind}`,
      label: t.create[kind],
      group: t.pages,
      run: () => oncreate(kind),
    })),
  );
</script>

<section class="stack" aria-label={t.pages}>
  <header class="row wrap">
    <h3 class="eyebrow grow">{t.pages}</h3>
    {#each pageKinds as kind (kind)}
      <button type="button" class="button" onclick={() => oncreate(kind)}>{t.add[kind]}</button>
    {/each}
    <button
      type="button"
      class="button"
      aria-expanded={relating}
      bind:this={opener}
      onclick={() => (relating = !relating)}
    >
      {t.addRelation}
    </button>
  </header>
  {#if relating}<RelationForm {worldId} onclose={closeForm} />{/if}
  {#each [byKind.faction, byKind.place].filter((some) => some !== undefined) as listed, index (index)}
    <ul class={listed[0]?.kind}>
      {#each listed as { id, kind, title, want, people, clocks } (id)}
        <li>
          <a
            class="stack"
            href={hrefOf('notes', id)}
            onclick={(event) => followLink(event, event.currentTarget)}
          >
            <span class="row title"><Mark sort={kind} /><span class="grow">{title || t.untitled}</span></span>
            {#if want}<span class="small secret">{want}</span>{/if}
            {#if people.length > 0}
              <span class="small dim clip">
                {formatList(
                  people.map(({ name }) => name),
                  screen.lang,
                )}
              </span>
            {/if}
            {#each clocks as clock (clock.id)}
              <span class="stack clock">
                <!-- An invented faction's clock is named after what it wants. -->
                {#if !fold(want).endsWith(fold(clock.name))}<span class="small clip">{clock.name}</span>{/if}
                <span class="row"><Segments {clock} /></span>
              </span>
            {/each}
          </a>
        </li>
      {/each}
    </ul>
  {:else}
    {#if pages.current && !web.current?.things.length}<p class="small dim">{t.noPages}</p>{/if}
  {/each}
  {#if web.current?.things.length}<Web web={web.current} />{/if}
</section>

<style>
  section {
    max-width: 80rem;
    padding: 14px 24px 8px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11.5rem, 1fr));
    gap: var(--gap);
  }

  ul.faction {
    grid-template-columns: repeat(auto-fill, minmax(max(11.5rem, 30%), 1fr));
  }

  a {
    gap: 2px;
    height: 100%;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--edge);
    background: var(--raised);
  }

  .title {
    gap: 6px;
    overflow-wrap: anywhere;
    font: 600 1.0625rem var(--serif);
  }

  .clock {
    gap: 2px;
    margin-top: auto;
    padding-top: 4px;
  }
</style>
