<script lang="ts">
  import EyeOff from '~icons/eye-off.svelte';
  import { evenOdds, oracleOdds } from '@shared/rules/oracle';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { sayRolled } from '../app/say-rolled';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Key from '../ui/Key.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { tablesText } from './words';

  let { onclose }: DialogProps = $props();

  const t = $derived(tablesText[screen.lang]);
  const options = $derived(
    oracleOdds.map(({ chance, name }) => ({ value: chance, label: name[screen.lang] })),
  );
  const submission = new Submission();

  let question = $state('');
  let chance = $state<number | undefined>(evenOdds);
  let dice = $state('');
  let secret = $state(true);

  async function ask(event: Event): Promise<void> {
    const reply = await submission.send(event, 'oracle.ask', {
      question,
      chance,
      secret,
      dice: dice.trim() || undefined,
    });
    if (!reply.ok) return;
    onclose();
    sayRolled(reply.value);
  }
</script>

<Dialog title={t.oracle} width="38rem" {onclose}>
  <form class="stack" onsubmit={ask}>
    <Field label={t.question}><input bind:value={question} maxlength="500" autocomplete="off" /></Field>
    <Segmented label={t.odds} {options} bind:value={chance} />
    <div class="row terms">
      <Field label="{t.odds} (%)"><NumberInput bind:value={chance} /></Field>
      <Field label="{t.realDice} (d100)">
        <input bind:value={dice} inputmode="numeric" autocomplete="off" size="6" />
      </Field>
      <span class="grow"></span>
      <button type="button" class="button hides" aria-pressed={secret} onclick={() => (secret = !secret)}>
        <EyeOff size={14} />{t.gmOnly}
      </button>
      <button type="submit" class="button primary">{t.ask}<Key chord="Enter" /></button>
    </div>
    <ProblemText problem={submission.problem} />
    <p class="small dim"><span class="chip dim">{t.house}</span> {t.rule}</p>
  </form>
</Dialog>

<style>
  .terms {
    align-items: end;
  }
</style>
