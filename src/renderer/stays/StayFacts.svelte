<script lang="ts">
  import Pencil from '~icons/pencil.svelte';
  import { joined } from '@shared/journal/description';
  import { signed } from '@shared/language/format';
  import type { Value } from '@main/api';
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import TaskBar from '../tasks/TaskBar.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import Faces from '../worlds/Faces.svelte';
  import Part from '../worlds/Part.svelte';
  import { worldsText } from '../worlds/words';

  let { stay }: { stay: NonNullable<Value<'stay.get'>> } = $props();

  const t = $derived(worldsText[screen.lang]);
  let editing = $state(false);
  const candidates = live('world.travellers', () => (editing ? {} : null));
</script>

{#snippet named(name: string, journal: { sessionId: number; entryId: number } | null, secret = false)}
  <span class={['grow', { secret }]}>
    {#if journal}<a href={hrefOf('sessions', journal.sessionId, journal.entryId)}>{name}</a>{:else}{name}{/if}
  </span>
{/snippet}

<Part title={t.travellers}>
  {#snippet tools()}
    {#if stay.lastDay}<IconButton
        icon={Pencil}
        label={t.editTravellers}
        aria-pressed={editing}
        onclick={() => (editing = !editing)}
      />{/if}
  {/snippet}
  {#if candidates.current?.length}
    {#each candidates.current as { id: characterId, name } (characterId)}
      <SavedCheck
        label={name}
        checked={stay.travellers.some(({ id }) => id === characterId)}
        to={slot('stay.setTraveller', { id: stay.id, characterId }, 'travelled')}
      />
    {/each}
  {:else if stay.travellers.length > 0}
    <Faces faces={stay.travellers} />
  {:else}
    <p class="small dim">{t.noTravellers}</p>
  {/if}
</Part>

{#if stay.met.length > 0}<Part title={t.met}><Faces faces={stay.met} /></Part>{/if}

{#if stay.gains.length > 0}
  <Part title={t.gains}>
    <table>
      <thead class="small dim">
        <tr>
          <th><span class="visually-hidden">{t.who}</span></th><th>{t.experience}</th><th>{t.dream}</th>
        </tr>
      </thead>
      <tbody>
        {#each stay.gains as { id, name, experience, dream } (id)}
          <tr>
            <th scope="row">{name}</th>
            {#each [experience, dream] as amount, index (index)}
              <td class={amount ? 'figure' : 'dim'}>{amount ? signed(amount) : '–'}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Part>
{/if}

{#if stay.fights.length > 0}
  <Part title={t.fights}>
    {#each stay.fights as { id, name, status, round, journal } (id)}
      <p class="row">
        {@render named(name || t.unnamedFight, journal)}
        <span class="small dim">
          {joined([t.rounds(round), status !== 'ended' && t.fightStatus[status]])}
        </span>
      </p>
    {/each}
  </Part>
{/if}

{#if stay.tasks.length > 0}
  <Part title={t.tasks}>
    {#each stay.tasks as task (task.id)}
      {const { kind, name, status, secret, clues } = $derived(task)}
      {const decided = $derived(status === 'done' || status === 'failed')}
      {const settled = $derived(decided ? t.settled[kind] : undefined)}
      <div class="task">
        <p class="row">
          {@render named(name, task.journal, secret)}
          {#if secret}<span class="chip secret">{t.gmOnly}</span>{/if}
          <span class={['small', settled || !decided ? 'dim' : status === 'done' ? 'good' : 'bad']}>
            {settled ?? t.taskStatus[status]}
          </span>
        </p>
        <TaskBar {task} />
        {#each clues as { text }, index (index)}<p class={['story', { secret }]}>{text}</p>{/each}
      </div>
    {/each}
  </Part>
{/if}

<style>
  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 2px 0;
    text-align: right;
  }

  th {
    font-weight: 400;
  }

  th:first-child {
    text-align: left;
  }

  .task {
    display: grid;
    gap: 5px;
    margin-bottom: 6px;
  }

  .grow,
  .story {
    overflow-wrap: anywhere;
  }
</style>
