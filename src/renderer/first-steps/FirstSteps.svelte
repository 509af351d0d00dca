<script lang="ts">
  import type { FirstSteps } from '@main/campaign/first-steps/operations';
  import { runActionNamed } from '../app/actions.svelte';
  import { screen } from '../app/screen.svelte';
  import { openRoll } from '../rolls/panel.svelte';
  import Gathering from './Gathering.svelte';
  import Step from './Step.svelte';
  import { firstStepsText } from './words';

  /** What a new campaign shows where its plan will be. The steps can be taken in any order. */
  let { steps, onplan }: { steps: FirstSteps; onplan: () => void } = $props();

  const t = $derived(firstStepsText[screen.lang]);
  const { party, rolled, planned } = $derived(steps);
  const first = $derived(party[0]);
  const current = $derived(!first ? 'party' : rolled ? 'plan' : 'roll');
</script>

<ol>
  <Step
    number={1}
    title={t.party.title}
    hint={first ? t.party.more : t.party.hint}
    done={Boolean(first)}
    current={current === 'party'}
  >
    {#snippet button()}
      <button
        type="button"
        class="button quiet"
        title={t.importHint}
        onclick={() => runActionNamed('import.file')}
      >
        {t.import}
      </button>
    {/snippet}
    <Gathering {party} />
  </Step>
  <Step
    number={2}
    title={t.roll.title}
    hint={rolled ? t.roll.after : t.roll.hint}
    done={rolled}
    current={current === 'roll'}
  >
    {#snippet button()}
      <button
        type="button"
        class={['button roll', { primary: current === 'roll' }]}
        onclick={() => openRoll(first && { characterId: first.id })}
      >
        <span class="clip">{first ? t.rollFor(first.name) : t.rollAlone}</span>
      </button>
    {/snippet}
  </Step>
  <Step number={3} title={t.plan.title} hint={t.plan.hint} done={planned} current={current === 'plan'}>
    {#snippet button()}
      <button type="button" class={['button', { primary: current === 'plan' }]} onclick={onplan}>
        {t.write}
      </button>
    {/snippet}
  </Step>
</ol>

<style>
  .roll {
    max-width: 45%;
  }
</style>
