<script lang="ts">
  import ArrowLeft from '~icons/arrow-left.svelte';
  import ArrowRight from '~icons/arrow-right.svelte';
  import { joined } from '@shared/journal/description';
  import { describe } from '@shared/journal/entry';
  import { formatDay } from '@shared/language/format';
  import { sessionText } from '@shared/messages/sessions';
  import { gameNames } from '@shared/rules/games';
  import { provideActions, type Action } from '../app/actions.svelte';
  import { deleteAndSay } from '../app/deleting';
  import { openDialog } from '../app/dialogs.svelte';
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { hrefOf, route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { openExport } from '../export/open';
  import { openHop } from '../hop/actions';
  import EntryText from '../journal/EntryText.svelte';
  import { enterPastSession } from '../session-end/actions';
  import Menu from '../ui/Menu.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { datesOf, lengthOf, rankOf } from '../worlds/chapter';
  import Cover from '../worlds/Cover.svelte';
  import Missing from '../worlds/Missing.svelte';
  import LooseEnds from '../worlds/LooseEnds.svelte';
  import Part from '../worlds/Part.svelte';
  import Spread from '../worlds/Spread.svelte';
  import { worldsText } from '../worlds/words';
  import StayDates from './StayDates.svelte';
  import StayFacts from './StayFacts.svelte';

  let { id }: { id: number } = $props();

  const t = $derived(worldsText[screen.lang]);
  const answer = live('stay.get', () => ({ id }));
  const stay = $derived(answer.current);

  const turns = $derived(
    (
      [
        ['previous', 'ArrowLeft', ArrowLeft],
        ['next', 'ArrowRight', ArrowRight],
      ] as const
    ).flatMap(([way, key, Icon]) => {
      const other = stay?.[way];
      return other ? [{ way, key, Icon, other, label: t[way](other.name) }] : [];
    }),
  );

  const exportStay = (): unknown => openExport({ kind: 'stay', id });
  const deletion: Action = $derived({
    id: 'stay.delete',
    label: t.deleteStay,
    group: t.worlds,
    disabled: !stay?.lastDay,
    run: async () => (await deleteAndSay('stay.delete', { id, keepSessions: true })).ok && route.go('worlds'),
  });

  const worldChange: Action = $derived({
    id: 'stay.setWorld',
    label: t.changeWorld,
    group: t.worlds,
    disabled: !stay?.lastDay,
    run: () => openDialog(import('./StayWorldDialog.svelte'), { id }),
  });

  provideActions(() => [
    worldChange,
    deletion,
    ...turns.map(({ way, key, other, label }) => ({
      id: `stay.${way}`,
      label,
      group: t.worlds,
      keys: [key],
      run: () => route.go('worlds', 'stay', other.id),
    })),
  ]);
</script>

{#if stay}
  {const world = $derived(stay.world)}
  <article aria-label={world.name}>
    <div class="cover">
      <Cover {world} />
      {#each turns as { way, Icon, other, label } (way)}
        <a class={['button', way]} href={hrefOf('worlds', 'stay', other.id)} aria-label={label}>
          <Icon size={14} /><span class="clip">{other.name}</span>
        </a>
      {/each}
    </div>
    <header class="row wrap">
      <div class="title">
        <p class="eyebrow">{joined([rankOf(stay, screen.lang), world.genre, gameNames[world.game]])}</p>
        <h2>{world.name}</h2>
        <p class="dim">{datesOf(stay, screen.lang)} · {lengthOf(stay, screen.lang)}</p>
      </div>
      <a class="button" href={hrefOf('worlds', world.id)}>{t.openWorld}</a>
      <button class="button" onclick={exportStay}>{t.export}</button>
      {#if stay.lastDay}
        <Menu label={t.more} items={() => [worldChange, deletion]} />
      {:else}
        <button class="button primary" onclick={() => openHop()}>{t.hop}</button>
      {/if}
    </header>

    <Spread>
      {#if world.premise}<p class="premise story" style:border-color={world.colour}>{world.premise}</p>{/if}
      <Part title={t.sessions}>
        {#snippet tools()}
          <button class="button quiet" onclick={enterPastSession}>{sessionText[screen.lang].addPast}</button>
        {/snippet}
        <ol style:--world={world.colour}>
          {#each stay.sessions as session (session.id)}
            <li>
              <a href={hrefOf('sessions', session.id)}>{session.title || t.session(session.number)}</a>
              <span class="small dim">
                {joined([session.title && t.session(session.number), formatDay(session.day, screen.lang)])}
              </span>
              {#if session.recap}<p class="story">{session.recap}</p>{/if}
            </li>
          {/each}
        </ol>
        {#if stay.sessions.length === 0}<p class="small dim">{t.noSessions}</p>{/if}
      </Part>
      {#if stay.moments.length > 0}
        <Part title={t.moments}>
          {#each stay.moments as moment (moment.id)}
            <EntryText description={describe(moment.facts, screen.lang)} secret={moment.secret} />
          {/each}
        </Part>
      {/if}
      <Part title={t.epilogue}>
        <SavedText
          multiline
          class="story epilogue"
          aria-label={t.epilogue}
          placeholder={t.epilogueHint}
          value={stay.epilogue}
          to={slot('stay.setEpilogue', { id }, 'epilogue')}
        />
      </Part>
      <LooseEnds stayId={id} />
      {#snippet margin()}
        <StayDates {stay} />
        <StayFacts {stay} />
      {/snippet}
    </Spread>
  </article>
{:else if stay === null || answer.problem}
  <Missing />
{/if}

<style>
  .cover {
    position: relative;
    height: clamp(110px, 22vh, 240px);
  }

  .cover::after {
    position: absolute;
    inset: 55% 0 -1px;
    background: linear-gradient(transparent, var(--leaf));
    content: '';
  }

  .cover a {
    position: absolute;
    top: 12px;
    max-width: 40%;
    background: var(--leaf);
  }

  .previous {
    left: 12px;
  }

  .next {
    right: 12px;
    flex-direction: row-reverse;
  }

  header {
    align-items: flex-end;
    max-width: 80rem;
    padding: 0 24px 6px;
  }

  .title {
    flex: 1 1 20rem;
    min-width: 0;
  }

  h2 {
    font-size: 2.5rem;
    overflow-wrap: anywhere;
  }

  .premise {
    padding-left: 14px;
    border-left: 3px solid;
    font-size: 1.1875rem;
  }

  ol:not(:has(li)) {
    display: none;
  }

  /* The evenings are beads on one thread. */
  li {
    position: relative;
    margin-left: 4px;
    padding: 0 0 12px 18px;
    border-left: 1px solid var(--line);
  }

  li:last-child {
    padding-bottom: 0;
    border-color: transparent;
  }

  li::before {
    position: absolute;
    top: 7px;
    left: -5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--world);
    content: '';
  }

  li a {
    margin-right: 6px;
    font: 600 1.125rem var(--serif);
    overflow-wrap: anywhere;
    text-decoration: none;
  }

  li a:hover {
    text-decoration: underline;
  }

  article :global(.epilogue) {
    min-height: 4rem;
    margin: 0 -10px;
    font-size: 1.1875rem;
  }

  article :global(.epilogue:not(:hover, :focus, :placeholder-shown)) {
    border-color: transparent;
    background: none;
  }
</style>
