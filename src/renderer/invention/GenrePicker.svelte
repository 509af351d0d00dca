<script lang="ts">
  import Dices from '~icons/dices.svelte';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { Draft } from './draft';
  import { inventionText } from './words';

  let { draft }: { draft: Draft | null } = $props();

  const t = $derived(inventionText[screen.lang]);
  const genres = live('kits.list', () => ({ lang: screen.lang }));
  const sorted = $derived((genres.current ?? []).toSorted((a, b) => a.name.localeCompare(b.name)));
  let chosen = $derived(draft?.kits ?? []);
  const changed = $derived(chosen.length > 0 && chosen.join() !== draft?.kits.join());

  /** A third genre takes the place of the second. */
  function toggle(id: string): void {
    chosen = chosen.includes(id) ? chosen.filter((one) => one !== id) : [...chosen.slice(0, 1), id];
  }

  /** What is locked stays, and so keeps the world in its language. */
  function begin(kits: string[]): Promise<unknown> {
    const { game, worldId } = draft ?? {};
    return act('invention.begin', {
      kits,
      surprise: kits.length === 0,
      lang: draft?.pieces.some(({ locked }) => locked) ? draft.lang : screen.lang,
      game,
      worldId: worldId ?? undefined,
    });
  }

  async function copy(id: string): Promise<void> {
    const copied = await act('kit.copy', { id, lang: screen.lang });
    if (copied.ok) route.go('notes', copied.value.id);
  }
</script>

<div class={draft ? 'row wrap redrawing' : 'stack choosing'}>
  <div class={{ first: !draft }} role="group" aria-label={t.genres}>
    {#each sorted as { id, name } (id)}
      <button class="button" aria-pressed={chosen.includes(id)} onclick={() => toggle(id)}>
        {#if chosen[1] === id}<span aria-hidden="true">×</span>{/if}{name}
      </button>
    {/each}
  </div>
  <div class="row wrap">
    <button
      class={['button', { primary: changed }]}
      disabled={chosen.length === 0}
      onclick={() => begin(chosen)}
    >
      {t.draw}
    </button>
    <button class="button" title={t.surpriseHint} onclick={() => begin([])}>
      <Dices size={14} />{t.surprise}
    </button>
    {#if !draft}<span class="grow"></span>
      <Menu
        label={t.copyKit}
        class="button quiet"
        items={() =>
          sorted.filter(({ own }) => !own).map(({ id, name }) => ({ label: name, run: () => copy(id) }))}
      >
        {t.copy}
      </Menu>{/if}
  </div>
</div>

<style>
  .choosing {
    gap: inherit;
  }

  /* Above a draft they run on as one row, which leaves the height to the world. */
  .redrawing {
    gap: 6px;
  }

  .redrawing > [role='group'] {
    display: contents;
  }

  .redrawing > .row {
    margin-left: auto;
  }

  .first {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    gap: var(--gap);
  }

  .first button {
    min-height: 4rem;
    font: 600 1.125rem / 1.15 var(--serif);
    text-align: center;
    white-space: normal;
  }
</style>
