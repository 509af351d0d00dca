<script lang="ts">
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import DayInput from '../ui/dates/DayInput.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { Destination } from '../worlds/destination.svelte';
  import DestinationField from '../worlds/DestinationField.svelte';
  import { hopText } from '../worlds/hop-words';
  import { worldsText } from '../worlds/words';

  let { onclose }: DialogProps = $props();

  const t = $derived(worldsText[screen.lang]);
  const form = $props.id();
  const submission = new Submission();
  const destination = new Destination({ withCurrent: true });
  const offer = live('stay.offerPast');
  const candidates = live('world.travellers');

  let firstDay = $derived(offer.current?.firstDay ?? '');
  let lastDay = $derived(offer.current?.lastDay ?? '');
  let travellerIds = $derived(offer.current?.travellerIds ?? []);

  async function add(event: Event): Promise<void> {
    const reply = await submission.send(event, 'stay.addPast', {
      ...destination.input,
      firstDay,
      lastDay,
      travellerIds,
    });
    if (!reply.ok) return;
    onclose();
    route.go('worlds');
  }
</script>

<Dialog title={hopText[screen.lang].addPast} width="28rem" {onclose}>
  <form id={form} class="stack" onsubmit={add}>
    <DestinationField {destination} label={t.world} invalid={submission.blames('name')} />
    <div class="row">
      <Field label={t.firstDay} grow>
        <DayInput bind:value={firstDay} aria-invalid={submission.blames('firstDay')} />
      </Field>
      <Field label={t.lastDay} grow>
        <DayInput bind:value={lastDay} aria-invalid={submission.blames('lastDay')} />
      </Field>
    </div>
    <span class="small dim" aria-hidden="true">{t.travellers}</span>
    <div class="row wrap" role="group" aria-label={t.travellers}>
      {#each candidates.current ?? [] as { id, name } (id)}
        <label class="row"><input type="checkbox" value={id} bind:group={travellerIds} />{name}</label>
      {/each}
    </div>
    <ProblemText problem={submission.problem} />
  </form>
  {#snippet footer()}<button class="button primary" {form}>{t.add}</button>{/snippet}
</Dialog>
