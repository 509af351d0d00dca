<script lang="ts">
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import DiceField, { typedDice } from '../ui/DiceField.svelte';
  import Field from '../ui/Field.svelte';
  import Key from '../ui/Key.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { sayChange } from './corrected';
  import { rollPanelText } from './words';

  let { entryId, onclose }: DialogProps & { entryId: number } = $props();

  const t = $derived(rollPanelText[screen.lang].blows);
  const submission = new Submission();
  const form = $props.id();
  const rolled = live('blow.damageDice', () => ({ entryId }));

  let digits = $state<string>();
  let total = $state<number>();

  async function send(event: SubmitEvent): Promise<void> {
    const reply = await submission.send(event, 'blow.setDamage', { entryId, dice: typedDice(digits), total });
    if (reply.ok) onclose();
    sayChange(reply);
  }
</script>

<Dialog title={t.correct} {onclose}>
  {#if rolled.current}
    {const { pool, name, dice } = $derived(rolled.current)}
    <form
      id={form}
      class="row wrap"
      onsubmit={send}
      {@attach (fields) => fields.querySelector('input')?.focus()}
    >
      {#if dice > 0}
        <Field label={name[screen.lang]} grow>
          <DiceField label={t.dice} count={dice} open bind:digits />
        </Field>
      {/if}
      <Field label={pool ? t.successes : t.total(name[screen.lang])}>
        <NumberInput bind:value={total} />
      </Field>
    </form>
  {/if}
  {#snippet footer()}
    <div class="grow"><ProblemText problem={submission.problem ?? rolled.problem} /></div>
    <button type="submit" {form} class="button primary" disabled={!digits && total === undefined}>
      {t.apply}<Key chord="Enter" />
    </button>
  {/snippet}
</Dialog>
