<script lang="ts">
  import MonitorUp from '~icons/monitor-up.svelte';
  import { minutesBetween } from '@shared/campaign/sessions';
  import { sessionText } from '@shared/messages/sessions';
  import type { Value } from '@main/api';
  import { act } from '../app/call';
  import { deleteAndSay } from '../app/deleting';
  import { slot } from '../app/drafts/slots';
  import { notify } from '../app/notices.svelte';
  import { hrefOf, route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { showToPlayers } from '../display/show';
  import { openExport } from '../export/open';
  import NotesOf from '../notes/NotesOf.svelte';
  import PlayedPlans from '../plans/PlayedPlans.svelte';
  import Awarded from '../session-end/Awarded.svelte';
  import { offerToEnd } from '../session-end/ending';
  import DoubtfulYear from '../ui/DoubtfulYear.svelte';
  import Field from '../ui/Field.svelte';
  import { releaseFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import SavedChoice from '../ui/saved/SavedChoice.svelte';
  import SavedDay from '../ui/saved/SavedDay.svelte';
  import SavedNumber from '../ui/saved/SavedNumber.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';

  let { session }: { session: NonNullable<Value<'session.get'>> } = $props();

  const t = $derived(sessionText[screen.lang]);
  const { id, startedAt, endedAt } = $derived(session);

  async function draft(): Promise<void> {
    const drafted = await act('session.redraft', { id, lang: screen.lang });
    if (drafted.ok && !drafted.value) notify(t.nothingToDraft);
  }

  async function remove(): Promise<void> {
    releaseFocus();
    if ((await deleteAndSay('session.delete', { id })).ok) route.go('sessions');
  }

  function items(): MenuItem[] {
    return [
      { label: t.reopen, disabled: !session.canReopen, run: () => act('session.carryOn', {}) },
      { label: t.remove, run: remove },
    ];
  }
</script>

<Leaf title={t.session(session.number)}>
  {#snippet tools()}
    {#if !endedAt}<button type="button" class="button" onclick={() => offerToEnd(id)}>{t.end}</button>{/if}
    <button type="button" class="button" onclick={() => openExport({ kind: 'session', id })}>
      {t.export}
    </button>
    <Menu label={t.more} {items} />
  {/snippet}
  <div class="stack sheet">
    <SavedText
      class="title in-place"
      aria-label={t.name}
      placeholder={t.untitled}
      value={session.title}
      to={slot('session.update', { id }, 'title')}
    />
    <div class="row wrap facts">
      <Field label={t.number}>
        <SavedNumber
          whole
          label={t.number}
          value={session.number}
          to={slot('session.update', { id }, 'number')}
        />
      </Field>
      <Field label={t.day}>
        <SavedDay value={session.day} to={slot('session.update', { id }, 'day')} />
      </Field>
      <Field label={t.times.start}>
        <SavedDay type="time" value={session.start} to={slot('session.update', { id }, 'start')} />
      </Field>
      {#if endedAt}
        <Field label="{t.times.end} · {t.duration(minutesBetween(startedAt, endedAt))}">
          <SavedDay type="time" value={session.end} to={slot('session.update', { id }, 'end')} />
        </Field>
      {:else}
        <dl>
          <dt class="small dim">{t.times.end}</dt>
          <dd>{t.underWay}</dd>
        </dl>
      {/if}
      {#if session.stayChoices.length > 0}
        <Field label={t.stay}>
          <SavedChoice
            label={t.stay}
            value={session.stayChoices.find(({ chosen }) => chosen)?.id ?? 0}
            options={session.stayChoices.map((stay) => ({ value: stay.id, label: stay.name }))}
            to={slot('session.update', { id }, 'stayId')}
          />
        </Field>
      {:else}
        <dl>
          <dt class="small dim">{t.worlds(session.worlds.length)}</dt>
          <dd>
            {#each session.worlds as world, index (world.id)}
              {index > 0 ? ' → ' : ''}<a href={hrefOf('worlds', world.id)}>{world.name}</a>
            {/each}
          </dd>
        </dl>
      {/if}
    </div>
    <DoubtfulYear day={session.day} daysAhead={1} />
    {#if session.attendance.length > 0}
      <div class="stack" role="group" aria-label={t.present}>
        <h3 class="eyebrow">{t.present}</h3>
        <div class="row wrap facts">
          {#each session.attendance as { id: characterId, name, present } (characterId)}
            <label class={['row', { dim: !present }]}>
              <SavedCheck checked={present} to={slot('session.attend', { id, characterId }, 'present')} />
              <span class="clip">{name}</span>
            </label>
          {/each}
        </div>
      </div>
    {/if}
    <Awarded {id} title={t.awarded} linked />
    <div class="stack recap">
      <div class="row">
        <h3 class="eyebrow grow">{t.recap}</h3>
        <button type="button" class="button" onclick={draft}>
          {t.draft}
        </button>
        <IconButton
          icon={MonitorUp}
          label={t.show}
          disabled={!session.recap}
          onclick={() => showToPlayers({ kind: 'session', id })}
        />
      </div>
      <SavedText
        multiline
        class="story"
        aria-label={t.recap}
        placeholder={t.recapHint}
        value={session.recap}
        to={slot('session.update', { id }, 'recap')}
      />
    </div>
    <PlayedPlans sessionId={id} />
    <NotesOf owner="session" {id} />
  </div>
</Leaf>

<style>
  .sheet {
    gap: 16px;
    width: 100%;
    max-width: 50rem;
  }

  .sheet :global(.title) {
    padding-block: 2px;
    font: 600 1.75rem var(--serif);
    text-overflow: ellipsis;
  }

  .sheet > :global(.title) {
    margin: 0 -9px -6px;
  }

  .facts {
    align-items: flex-start;
    gap: 10px 16px;
  }

  dd {
    padding-top: 8px;
    overflow-wrap: anywhere;
  }

  .recap :global(textarea) {
    min-height: 6rem;
    padding: 8px 10px;
  }
</style>
