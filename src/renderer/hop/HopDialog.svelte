<script lang="ts">
  import { untrack } from 'svelte';
  import type { Fate } from '@shared/campaign/worlds';
  import { formatList } from '@shared/language/format';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { notify } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import DayInput from '../ui/dates/DayInput.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Key from '../ui/Key.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { Destination } from '../worlds/destination.svelte';
  import DestinationField from '../worlds/DestinationField.svelte';
  import { hopText } from '../worlds/hop-words';
  import WaitingEnds from '../worlds/WaitingEnds.svelte';
  import HopLines from './HopLines.svelte';
  import HopTraveller from './HopTraveller.svelte';

  let { toward, onclose }: DialogProps & { toward?: { id: number; name: string } } = $props();

  const t = $derived(hopText[screen.lang]);
  const form = $props.id();
  const submission = new Submission();
  const destination = new Destination();
  untrack(() => toward && destination.pick(toward));

  let hopDay = $state<string>();
  let leaveFights = $state(true);
  let leaveTasks = $state(true);
  let sent = $state(false);
  const travels = $state<Record<number, boolean>>({});
  const fates = $state<Record<string, Fate>>({});

  const changes = $derived({
    travel: Object.entries(travels).map(([id, goes]) => ({ characterId: Number(id), travels: goes })),
    fates: { ...fates },
  });
  const preview = live('hop.preview', () => ({
    ...changes,
    worldId: destination.known?.id,
    game: destination.game,
  }));
  const plan = $derived(preview.current);
  const stayId = $derived(plan?.from.stayId ?? 0);
  const confirm = $derived.by(() => {
    if (!destination.known) return t.confirmNew;
    return destination.known.visits > 0 ? t.confirmReturn : t.confirm;
  });

  async function hop(event: Event): Promise<void> {
    event.preventDefault();
    if (sent) return;
    sent = true;
    const name = destination.known?.name ?? destination.name.trim();
    const input = { ...destination.input, ...changes, hopDay, leaveFights, leaveTasks };
    sent = (await submission.send(null, 'hop.make', input)).ok;
    if (!sent) return;
    onclose();
    notify(t.arrived(name));
  }
</script>

<svelte:window
  onkeydown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && hop(event)}
/>

{#snippet step(number: number, title: string)}
  <h3 class="row"><span class="number figure" aria-hidden="true">{number}</span>{title}</h3>
{/snippet}

<Dialog title={plan ? t.leaving(plan.from.name) : t.hop} width="62rem" {onclose}>
  <form id={form} onsubmit={hop}>
    <div class="stack">
      {@render step(1, t.epilogue)}
      <SavedText
        multiline
        class="story"
        aria-label={t.epilogue}
        placeholder={t.epilogueHint}
        value={plan?.from.epilogue ?? ''}
        to={slot('stay.setEpilogue', { id: stayId }, 'epilogue')}
      />
      {@render step(2, t.nextWorld)}
      <DestinationField {destination} label={t.nextWorld} invalid={submission.blames('name')} />
      {#if plan?.waiting}
        {const { residents, looseEnds } = $derived(plan.waiting)}
        {#if residents > 0}<p class="small dim">{t.residentsWait(residents)}</p>{/if}
        {#if looseEnds.length > 0}<h4 class="eyebrow">{t.looseEndsWait}</h4>{/if}
        <WaitingEnds {looseEnds} />
      {/if}
      {#if plan}<div class="unfinished small">
          {#if plan.fights.length > 0}
            <label class="row">
              <input type="checkbox" bind:checked={leaveFights} />{t.leaveFights(
                formatList(plan.fights, screen.lang),
              )}
            </label>
          {/if}
          {#if plan.tasks.length > 0}
            <label class="row">
              <input type="checkbox" bind:checked={leaveTasks} />{t.leaveTasks(
                formatList(plan.tasks, screen.lang),
              )}
            </label>
          {/if}
        </div>{/if}
    </div>

    <div class="stack">
      {@render step(3, t.whoTravels)}
      <p class="small dim">{t.houseRule}</p>
      {#if plan}
        {#each plan.travellers as traveller (traveller.id)}
          <HopTraveller
            {traveller}
            ontravel={(goes) => (travels[traveller.id] = goes)}
            onfate={(key, fate) => (fates[key] = fate)}
          />
        {:else}
          <p class="story dim">{t.nobody}</p>
        {/each}
        {#if plan.party.length > 0}
          <div class="traveller" role="group" aria-label={t.inCommon}>
            <strong>{t.inCommon}</strong>
            <HopLines
              lines={plan.party}
              alsoKept={t.alsoCarried}
              onfate={(key, fate) => (fates[key] = fate)}
            />
          </div>
        {/if}
        {#if plan.locals.length > 0 || changes.travel.length > 0}
          <select
            aria-label={t.bringAlong}
            value=""
            onchange={({ currentTarget }) => {
              travels[Number(currentTarget.value)] = true;
              currentTarget.value = '';
            }}
            onkeydown={(event) => {
              // Closed, the list would bring along whoever an arrow or a letter first lands on.
              if (!/^(Arrow\w+|\S)$/.test(event.key) || event.ctrlKey || event.metaKey) return;
              event.preventDefault();
              event.currentTarget.showPicker();
            }}
          >
            <option value="" disabled>{t.bringAlong}</option>
            {#each plan.locals as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        {/if}
      {/if}
    </div>
  </form>

  {#snippet footer()}
    <label class="row small dim">
      {t.day}
      <DayInput
        {form}
        aria-invalid={submission.blames('hopDay')}
        bind:value={() => hopDay ?? plan?.day, (day) => (hopDay = day ?? '')}
      />
    </label>
    <div class="grow"><ProblemText problem={(sent ? null : preview.problem) ?? submission.problem} /></div>
    <button type="button" class="button" onclick={onclose}>{t.cancel}</button>
    <button class="button primary" {form}>{confirm} <Key chord="Enter" /></button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3.3fr);
    gap: 28px;
    /* Fixed, so that nothing moves under the mouse as lines come and go. */
    height: min(36rem, 100vh - 12rem);
  }

  form > .stack {
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }

  form > .stack > :global(*) {
    flex: none;
  }

  form :global(.traveller) {
    padding: 7px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius-leaf);
  }

  .number {
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border: 1px solid var(--edge);
    border-radius: 50%;
    color: var(--gold);
    font: 650 var(--small) var(--sans);
  }

  form :global(textarea) {
    min-height: clamp(4rem, 14vh, 7rem);
    max-height: 16rem;
    margin-bottom: 10px;
  }

  /* In sight however many travel: the hop closes these for good. */
  .unfinished {
    position: sticky;
    bottom: -3px;
    margin-top: auto;
    background: var(--leaf);
  }

  .unfinished label {
    padding: 3px 0;
  }

  select {
    align-self: flex-start;
    max-width: 100%;
  }
</style>
