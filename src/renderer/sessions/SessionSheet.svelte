<script lang="ts">
  import MonitorUp from '~icons/monitor-up.svelte';
  import { formatTime } from '@shared/format';
  import { sessionText } from '@shared/messages/sessions';
  import { minutesBetween } from '@shared/sessions';
  import type { Input, Value } from '@main/api';
  import { act, call } from '../app/call';
  import { notify } from '../app/notices.svelte';
  import { hrefOf, route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { showToPlayers } from '../display/show';
  import { openExport } from '../export/open';
  import NotesOf from '../notes/NotesOf.svelte';
  import Field from '../ui/Field.svelte';
  import { releaseFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import SavedText from '../ui/SavedText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { offerToEnd } from './ending';

  let { session }: { session: NonNullable<Value<'session.get'>> } = $props();

  const t = $derived(sessionText[screen.lang]);
  const { id, startedAt, endedAt } = $derived(session);
  const submission = new Submission();

  let number: number | undefined = $derived(session.number);

  function update(patch: Omit<Input<'session.update'>, 'id'>): Promise<unknown> {
    return submission.send(null, 'session.update', { id, ...patch });
  }

  async function renumber(): Promise<void> {
    if (number !== session.number) await update({ number });
    number = session.number;
  }

  /** After what the GM has written, never in its place. */
  async function draft(): Promise<void> {
    const drafted = await act('session.draftRecap', { id, lang: screen.lang });
    if (!drafted.ok) return;
    if (!drafted.value) notify(t.nothingToDraft);
    else if (!session.recap.includes(drafted.value)) {
      await update({ recap: [session.recap.trim(), drafted.value].filter(Boolean).join('\n\n') });
    }
  }

  async function remove(): Promise<void> {
    releaseFocus();
    if ((await act('session.delete', { id })).ok) route.go('sessions');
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
      save={(title) => call('session.update', { id, title })}
    />
    <div class="row wrap facts">
      <Field label={t.number}>
        <NumberInput bind:value={number} onblur={renumber} onchange={renumber} />
      </Field>
      <Field label={t.day}>
        <input
          type="date"
          value={session.day}
          onchange={({ currentTarget }) =>
            currentTarget.value >= '1900' && update({ day: currentTarget.value })}
        />
      </Field>
      <dl>
        <dt class="small dim">{t.hours}</dt>
        <dd>
          {formatTime(startedAt, screen.lang)} –
          {#if endedAt}
            {formatTime(endedAt, screen.lang)}
            <span class="dim">· {t.duration(minutesBetween(startedAt, endedAt))}</span>
          {:else}{t.underWay}{/if}
        </dd>
      </dl>
      {#if session.worlds.length > 0}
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
    <ProblemText problem={submission.problem} />
    {#if session.attendance.length > 0}
      <div class="stack" role="group" aria-label={t.present}>
        <h3 class="eyebrow">{t.present}</h3>
        <div class="row wrap facts">
          {#each session.attendance as { id: characterId, name, present } (characterId)}
            <label class={['row', { dim: !present }]}>
              <input
                type="checkbox"
                checked={present}
                onchange={() => act('session.attend', { id, characterId, present: !present })}
              />
              <span class="clip">{name}</span>
            </label>
          {/each}
        </div>
      </div>
    {/if}
    <div class="stack recap">
      <div class="row">
        <h3 class="eyebrow grow">{t.recap}</h3>
        <button type="button" class="button" onclick={draft}>{t.draft}</button>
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
        save={(recap) => call('session.update', { id, recap })}
      />
    </div>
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
    gap: 6px 16px;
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
