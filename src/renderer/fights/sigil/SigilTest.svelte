<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Attempt } from '@shared/problems';
  import type { TestRequest } from '@shared/rules/test-request';
  import type { CombatantView } from '@main/campaign/fights/view';
  import { provideActions } from '../../app/actions.svelte';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import EdgeFields from '../../rolls/EdgeFields.svelte';
  import TestLine from '../../rolls/TestLine.svelte';
  import { rollPanelText } from '../../rolls/words';
  import { typedDice } from '../../ui/DiceField.svelte';
  import { releaseFocus } from '../../ui/focus';
  import Key from '../../ui/Key.svelte';
  import NumberInput from '../../ui/NumberInput.svelte';
  import ProblemText from '../../ui/ProblemText.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { digitKeys, offersIn } from '../offer';
  import { fightText } from '../words';

  interface Props {
    part: 'attack' | 'defence';
    who: CombatantView;
    weapon?: string | null;
    roll: (
      submission: Submission,
      request: TestRequest,
      dice: string | undefined,
    ) => Promise<Attempt<unknown>>;
    /** Before the modifiers. */
    children: Snippet;
    /** Beside the button. */
    otherwise: Snippet;
  }

  /** An attack or a defence before it is rolled: what it costs, its odds, and the dice. */
  let { part, who, weapon = null, roll, children, otherwise }: Props = $props();

  const t = $derived(fightText[screen.lang].attack);

  const submission = new Submission();
  let form = $state<HTMLFormElement>();
  let digits = $state<string>();
  // svelte-ignore state_referenced_locally (it is drawn anew for each test)
  let request = $state<TestRequest>({ characterId: who.character.id });

  const preview = live('sigil.preview', () => ({ part, weapon, request }));

  async function send(event?: Event): Promise<void> {
    event?.preventDefault();
    if ((await roll(submission, request, typedDice(digits))).ok) releaseFocus();
  }

  function typeDice(first = ''): void {
    const field = form?.querySelector<HTMLInputElement>('[data-dice]');
    field?.focus();
    digits = first.replace('=', '');
  }

  function toggleBone(): void {
    request.boneFrom = request.boneFrom ? undefined : who.character.id;
    request.advantage = false;
  }

  provideActions(() => {
    const offer = offersIn(t.group);
    return [
      offer('proceed', t.goOn, 'Enter', () => send()),
      offer('dice', rollPanelText[screen.lang].dice, [...digitKeys, '='], typeDice),
      offer('bone', t.bone, 'shift+v', toggleBone),
    ];
  });
</script>

<form class="stack" bind:this={form} onsubmit={send}>
  <div class="row wrap">
    {@render children()}
    <EdgeFields bind:request />
    <NumberInput
      aria-label={rollPanelText[screen.lang].modifier}
      placeholder="± 0"
      signed
      step={10}
      bind:value={request.modifier}
    />
  </div>
  <div class="row wrap last">
    <div class="grow"><TestLine preview={preview.current} brief bind:digits /></div>
    <span class="row">
      {@render otherwise()}
      <button type="submit" class="button primary">
        {part === 'attack' ? t.attack : t.defend}<Key chord="Enter" />
      </button>
    </span>
  </div>
  <ProblemText problem={submission.problem} />
</form>

<style>
  form,
  .row {
    gap: 4px 6px;
  }

  .last {
    justify-content: flex-end;
  }

  .grow {
    flex-basis: 20rem;
  }

  /* One line for the dice and the buttons. */
  @container (width < 620px) {
    .grow {
      flex-basis: 16rem;
    }

    .last :global(kbd) {
      display: none;
    }
  }
</style>
