<script lang="ts">
  import type { DialogProps } from '../app/dialogs.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { Destination } from '../worlds/destination.svelte';
  import DestinationField from '../worlds/DestinationField.svelte';
  import { worldsText } from '../worlds/words';

  let { id, onclose }: DialogProps & { id: number } = $props();

  const t = $derived(worldsText[screen.lang]);
  const form = $props.id();
  const submission = new Submission();
  const destination = new Destination({ withCurrent: true });

  async function change(event: Event): Promise<void> {
    if ((await submission.send(event, 'stay.setWorld', { id, ...destination.input })).ok) onclose();
  }
</script>

<Dialog title={t.changeWorld} width="28rem" {onclose}>
  <form id={form} class="stack" onsubmit={change}>
    <DestinationField {destination} label={t.world} invalid={submission.blames('name')} />
    <ProblemText problem={submission.problem} />
  </form>
  {#snippet footer()}<button class="button primary" {form}>{t.change}</button>{/snippet}
</Dialog>
