<script lang="ts">
  import { currencies } from '@shared/campaign/worlds';
  import { sessionText } from '@shared/messages/sessions';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import DayInput from '../ui/dates/DayInput.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Key from '../ui/Key.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { Amounts } from './amounts.svelte';
  import AwardsTable from './AwardsTable.svelte';
  import EndColumns from './EndColumns.svelte';

  let { onclose }: DialogProps = $props();

  const t = $derived(sessionText[screen.lang]);
  const submission = new Submission();
  const everyone = live('session.pastPlayers');

  let dayField = $state<HTMLInputElement>();
  // The times, like who was there, are kept from one session to the next.
  const evening = $state({ day: '', start: '20:00', end: '23:00' });
  const blank = { title: '', recap: '', number: undefined as number | undefined };
  let written = $state({ ...blank });
  let amounts = $state.raw(new Amounts());
  let entered = $state('');
  const said = $state<Record<number, boolean>>({});

  const placed = live('session.placePast', () => (evening.day >= '1970' ? { ...evening } : null));
  const place = $derived(placed.current);
  const attendance = $derived(
    everyone.current?.map((who) => ({ ...who, present: said[who.id] ?? who.present })) ?? [],
  );
  const hops = live('world.current');
  const awarded = $derived(
    place?.hops || hops.current?.stay.plannedEnd ? currencies : (['experience'] as const),
  );

  async function add(event: Event, another: boolean): Promise<void> {
    const reply = await submission.send(event, 'session.addPast', {
      ...evening,
      ...written,
      presentIds: attendance.filter(({ present }) => present).map(({ id }) => id),
      awards: amounts.awards(attendance, awarded),
    });
    if (!reply.ok) return;
    route.go('sessions', reply.value.id);
    if (!another) return onclose();
    entered = t.entered(reply.value.number);
    [evening.day, written, amounts] = ['', { ...blank }, new Amounts()];
    dayField?.focus();
  }
</script>

<Dialog title={t.addPast} width="57rem" {onclose}>
  <EndColumns onsend={(event) => add(event, event.shiftKey)}>
    <div class="row wrap">
      <Field label={t.day}>
        <DayInput
          data-autofocus
          bind:field={dayField}
          bind:value={evening.day}
          aria-invalid={submission.blames('day')}
        />
      </Field>
      {#each ['start', 'end'] as const as bound (bound)}
        <Field label={t.times[bound]}>
          <DayInput type="time" bind:value={evening[bound]} aria-invalid={submission.blames(bound)} />
        </Field>
      {/each}
      <Field label={t.number}>
        <NumberInput
          bind:value={written.number}
          placeholder={String(place?.number ?? '')}
          aria-invalid={submission.blames('number')}
        />
      </Field>
    </div>
    <p class="small dim" role="status">
      {place && evening.day && !placed.problem
        ? t.placed[place.covered ? 'covered' : 'nearest'](place.world)
        : entered || t.anyOrder}
    </p>
    <Field label={t.name}><input bind:value={written.title} placeholder={t.untitled} /></Field>
    <Field label={t.recap}><textarea class="story" bind:value={written.recap}></textarea></Field>
    {#snippet awards()}
      <AwardsTable {attendance} currencies={awarded} {amounts}>
        {#snippet check({ id, present })}
          <input type="checkbox" bind:checked={() => present, (there) => (said[id] = there)} />
        {/snippet}
      </AwardsTable>
    {/snippet}
  </EndColumns>
  {#snippet footer()}
    <div class="grow"><ProblemText problem={submission.problem} /></div>
    <button type="button" class="button" onclick={(event) => add(event, true)}>
      {t.addAnother}<Key chord="mod+shift+Enter" />
    </button>
    <button type="button" class="button primary" onclick={(event) => add(event, false)}>
      {t.add}<Key chord="mod+Enter" />
    </button>
  {/snippet}
</Dialog>
