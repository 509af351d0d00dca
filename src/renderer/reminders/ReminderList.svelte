<script lang="ts">
  import X from '~icons/x.svelte';
  import { formatList } from '@shared/language/format';
  import type { Value } from '@main/api';
  import { act } from '../app/call';
  import { openDialog } from '../app/dialogs.svelte';
  import { goTo } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import { inventWorld } from '../invention/actions';
  import Segments from '../places/Segments.svelte';
  import ThingLink from '../places/ThingLink.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { prepareWorld } from '../worlds/actions';
  import { remindersText } from './words';

  let { nextWorld, returning, clocks }: Value<'reminders.table'> = $props();

  const t = $derived(remindersText[screen.lang]);

  function answer(taskIds: number[], amount: number): unknown {
    return act('reminders.answerClocks', { taskIds, amount });
  }

  function prepare(): Promise<void> {
    goTo('worlds');
    return prepareWorld();
  }
</script>

{#snippet heading(title: string, label: string, onclick: () => unknown)}
  <div class="row">
    <h2 class="grow">{title}</h2>
    <IconButton icon={X} {label} {onclick} />
  </div>
{/snippet}

<section class="stack asks" aria-label={t.reminders}>
  {#if returning}
    {const { world, days, through } = $derived(returning)}
    {const waiting = $derived(returning.clocks.length + returning.looseEnds.length)}
    <div class="stack">
      {@render heading(t.back(world), t.dismiss, () => act('reminders.dismiss', { about: 'return' }))}
      <p>{t.away(days, formatList(through, screen.lang))}</p>
      {#if waiting > 0}
        <button type="button" class="button" onclick={() => openDialog(import('./ReturnDialog.svelte'), {})}>
          {t.catchUp(waiting)}
        </button>
      {/if}
    </div>
  {/if}
  {#if nextWorld}
    <div class="stack">
      {@render heading(t.hopIn(nextWorld.daysLeft), t.dismiss, () =>
        act('reminders.dismiss', { about: 'nextWorld' }),
      )}
      <div class="row wrap prepared">
        <span class="dim">{nextWorld.prepared.length > 0 ? t.prepared : t.nonePrepared}</span>
        {#each nextWorld.prepared as { id, name } (id)}
          <span class="secret clip">
            <ThingLink thing={{ name, sort: 'world', place: `worlds/${id}` }} />
          </span>
        {/each}
      </div>
      <button type="button" class="button" onclick={inventWorld}>
        {nextWorld.prepared.length > 0 ? t.inventAnother : t.invent}
      </button>
      <button type="button" class="button quiet" onclick={prepare}>{t.byHand}</button>
    </div>
  {/if}
  {#if clocks.length > 0}
    <div class="stack">
      {@render heading(t.meanwhile, t.noneMoves, () =>
        answer(
          clocks.map(({ id }) => id),
          0,
        ),
      )}
      {#each clocks as clock (clock.id)}
        <div class="stack clock" role="group" aria-label={clock.name}>
          <span class="small dim">
            <ThingLink thing={{ name: clock.of, sort: clock.sort, place: `notes/${clock.noteId}` }} />
          </span>
          <p class="secret">{clock.name}</p>
          <div class="row wrap">
            <Segments {clock} /><span class="row answers">
              <button type="button" class="button" onclick={() => answer([clock.id], 1)}>{t.advances}</button>
              <button type="button" class="button quiet" onclick={() => answer([clock.id], 0)}>
                {t.stays}
              </button>
            </span>
          </div>
        </div>
      {/each}
    </div>
  {/if}
</section>

<style>
  /* It goes as soon as it is answered, so it may take more of the column than the pinned notes. */
  section.stack.asks {
    max-height: 58%;
    gap: 10px;
    padding: 8px 8px 12px 12px;
    overflow-y: auto;
    border-radius: var(--radius-leaf);
    background: var(--leaf);
  }

  section > .stack {
    gap: 4px;
  }

  section > .stack > .button {
    align-self: start;
  }

  h2 {
    font-size: 1.125rem;
  }

  .clock {
    gap: 0;
  }

  .clock .row {
    gap: 2px 6px;
  }

  .answers {
    margin-left: auto;
  }

  .prepared {
    gap: 0 8px;
  }
</style>
