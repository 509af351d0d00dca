<script lang="ts">
  import { untrack } from 'svelte';
  import type { SumStage } from '@shared/campaign/fights';
  import { shareNames } from '@shared/rules/games';
  import type { Input } from '@main/api';
  import type { SumExchangeView } from '@main/campaign/fights/sum/exchange';
  import type { CombatantView } from '@main/campaign/fights/view';
  import { provideActions } from '../../app/actions.svelte';
  import { notify } from '../../app/notices.svelte';
  import { screen } from '../../app/screen.svelte';
  import { typedDice } from '../../ui/DiceField.svelte';
  import { releaseFocus } from '../../ui/focus';
  import Key from '../../ui/Key.svelte';
  import ProblemText from '../../ui/ProblemText.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import BlowDamage from '../BlowDamage.svelte';
  import { goOn } from '../go-on';
  import { isReflex } from '../habit';
  import { digitKeys, offersIn } from '../offer';
  import { fightText } from '../words';
  import PoolDice from './PoolDice.svelte';
  import PoolFaces from './PoolFaces.svelte';
  import Stepper from './Stepper.svelte';

  interface Props {
    exchange: SumExchangeView;
    attackerId: number;
    order: CombatantView[];
    /** Whether the GM has asked to see the declaration again. */
    changing: boolean;
  }

  let { exchange, attackerId, order, changing = $bindable() }: Props = $props();

  const t = $derived(fightText[screen.lang].attack);
  const { stage, pools, sizes, blow, targetOut, defenceLeft } = $derived(exchange);
  const targetName = $derived(order.find(({ id }) => id === exchange.targetId)?.character.name ?? '');
  const rolling = $derived(stage !== null && !targetOut);
  const names = $derived({
    attack: shareNames[exchange.action === 'melee' ? 'technique' : 'precision'][screen.lang],
    defence: shareNames.defence[screen.lang],
    violence: shareNames.violence[screen.lang],
  });
  const shown = $derived.by((): SumStage[] => {
    const violent = exchange.action === 'melee' && (!blow || pools.violence);
    return violent ? ['attack', 'defence', 'violence'] : ['attack', 'defence'];
  });

  /** Those that have a button. Any digit can be typed. */
  const usualSuccesses = 6;

  let defenceDice = $derived(sizes.defence);
  const submission = new Submission({ repeats: true });
  let typing = $state(false);
  let digits = $state('');

  // The next attacker takes this panel over, and starts afresh.
  $effect.pre(() => {
    if (!attackerId) return;
    defenceDice = untrack(() => sizes.defence);
    typing = changing = false;
    submission.problem = null;
    digits = '';
  });

  // A phone may play the stage whose faces the GM had begun to type: they are not the next one's.
  $effect.pre(() => {
    if (stage !== undefined) digits = '';
  });

  function sizeOf(part: SumStage): number {
    return pools[part]?.size ?? (part !== 'defence' ? sizes[part] : blow ? 0 : defenceDice);
  }

  async function play(given: Input<'sum.exchange'> = {}): Promise<void> {
    if (!stage) return;
    const step = { stage, defenceDice, dice: typedDice(digits), rollTheRest: true, ...given };
    const typed = digits;
    // Cleared first, so that the next stage's field starts empty.
    digits = '';
    if (!(await submission.send(null, 'sum.exchange', step)).ok) digits = typed;
    else if (!exchange.stage && typing) stopTyping();
  }

  async function announce(successes: number): Promise<void> {
    const dice = stage ? sizeOf(stage) : 0;
    // Possible, so it is taken; but more likely a face that was read out.
    if (dice > 0 && successes > dice + 1) notify(t.manySuccesses(successes, dice));
    await play({ successes });
  }

  function stopTyping(): void {
    typing = false;
    digits = '';
    releaseFocus();
  }

  function chooseDefence(by: number): void {
    defenceDice = Math.max(0, Math.min(defenceLeft, defenceDice + by));
  }

  async function proceed(event?: Event): Promise<void> {
    event?.preventDefault();
    if (digits || !isReflex()) await (rolling ? play() : goOn());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!typing) return;
    if (event.key === 'Escape') stopTyping();
    if (stage === 'defence') chooseDefence({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0);
  }

  provideActions(() => {
    const offer = offersIn(t.group);
    return [
      offer('proceed', t.goOn, 'Enter', () => proceed()),
      offer('announce', t.announce, digitKeys, (key) => key && announce(Number(key)), rolling),
      offer('faces', t.faces, '=', () => (typing = true), rolling),
      ...(stage === 'defence'
        ? [
            offer('moreDefence', t.moreDefence, 'ArrowRight', () => chooseDefence(1)),
            offer('lessDefence', t.lessDefence, 'ArrowLeft', () => chooseDefence(-1)),
          ]
        : []),
    ];
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (keys bubble up from the dice) -->
<form class="stack" onsubmit={proceed} {onkeydown}>
  {#if !targetOut}
    <div class="pools">
      {#each shown as part (part)}
        <div class={['pool', { now: part === stage }]} role="group" aria-label={names[part]}>
          <span class="small">
            {names[part]} · {part === 'defence' && !pools.defence && !blow
              ? t.diceOutOf(defenceDice, defenceLeft)
              : t.dice(sizeOf(part))}
          </span>
          {#if part === stage && typing}
            <PoolFaces label={names[part]} size={sizeOf(part)} oncomplete={play} bind:digits />
          {:else if part === stage}
            <!-- The empty boxes look like a field. The keyboard has its own way in. -->
            <button
              type="button"
              tabindex="-1"
              aria-hidden="true"
              class="boxes"
              onclick={() => (typing = true)}
            >
              <PoolDice pool={undefined} size={sizeOf(part)} />
            </button>
          {:else}
            <PoolDice pool={pools[part]} size={sizeOf(part)} />
          {/if}
        </div>
      {/each}
    </div>
  {/if}
  <div class="row wrap last">
    <output>
      {#if targetOut}
        {t.targetOut(targetName)}
      {:else if blow?.game === 'sum'}
        <strong class={{ good: blow.hit }}>
          {(blow.hit ? t.hit : t.miss)(blow.attack.successes, blow.defence.successes)}
        </strong>
        {#if blow.hit}{t.damage(blow.damage)}
          <BlowDamage {blow} entryId={exchange.entryId} />{/if}
      {:else}
        {#if stage === 'violence'}
          <strong class="good">{t.hit(pools.attack?.successes ?? 0, pools.defence?.successes ?? 0)}</strong>
        {/if}
        <span class="dim">
          {#if stage === 'defence'}{t.askDefence(targetName)}{/if}
          {#if typing}{t.askFaces}{/if}
        </span>
      {/if}
    </output>
    {#if rolling && exchange.realDice && !typing}
      <div class="row announce" role="group" aria-label={t.announce}>
        <span>{t.askSuccesses}</span>
        {#each digitKeys.slice(0, usualSuccesses + 1) as digit (digit)}
          <button type="button" class="button" tabindex="-1" onclick={() => announce(Number(digit))}>
            {digit}
          </button>
        {/each}
      </div>
    {/if}
    {#if stage === 'defence'}<Stepper name={names.defence} value={defenceDice} onstep={chooseDefence} />{/if}
    {#if stage === 'attack' && !targetOut}
      <button
        type="button"
        class="button quiet"
        aria-expanded={changing}
        onclick={() => (changing = !changing)}
      >
        {t.change}
      </button>
    {/if}
    <div class="row ways">
      {#if rolling && !typing}
        <button type="button" class="button" aria-label={t.faces} onclick={() => (typing = true)}>
          <span class="long">{t.faces}</span><span class="short">{t.facesShort}</span><Key chord="=" />
        </button>
      {/if}
      <button type="submit" class="button primary" data-repeats>
        {targetOut ? t.pass : !rolling ? t.next : digits ? t.rollRest : t.roll}<Key chord="Enter" />
      </button>
    </div>
  </div>
  <ProblemText problem={submission.problem} />
</form>

<style>
  form {
    gap: 6px;
  }

  .pools {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 24px;
  }

  .pool {
    display: grid;
    align-content: start;
    gap: 3px;
    color: var(--dim);
  }

  .now {
    color: var(--ink);
  }

  .now > .small {
    color: var(--gold);
    font-weight: 600;
  }

  .last {
    justify-content: flex-end;
    gap: 4px 6px;
  }

  .boxes {
    cursor: text;
  }

  .ways {
    gap: 6px;
  }

  output {
    flex: 1 1 auto;
  }

  .announce {
    flex: 99 1 auto;
    gap: 3px;
  }

  .announce span {
    margin-right: 4px;
  }

  .announce .button {
    width: 25px;
    padding: 0;
  }

  .short {
    display: none;
  }

  /* One line for the successes and the buttons. */
  @container (width < 620px) {
    .pools {
      column-gap: 16px;
    }

    .short {
      display: inline;
    }

    .long,
    .primary > :global(kbd) {
      display: none;
    }

    .ways .button {
      padding: 0 8px;
    }

    .last,
    .ways {
      column-gap: 2px;
    }

    .announce {
      gap: 1px;
    }

    .announce .button {
      width: 24px;
    }
  }
</style>
