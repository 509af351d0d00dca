<script lang="ts">
  import type { Sheet } from '@shared/rules/sheets';
  import type { SigilExchangeView } from '@main/campaign/fights/sigil/exchange';
  import type { CombatantView } from '@main/campaign/fights/view';
  import { provideActions } from '../../app/actions.svelte';
  import { act } from '../../app/call';
  import { screen } from '../../app/screen.svelte';
  import { openRoll } from '../../rolls/panel.svelte';
  import RollResult from '../../rolls/RollResult.svelte';
  import Key from '../../ui/Key.svelte';
  import BlowDamage from '../BlowDamage.svelte';
  import Choice from '../Choice.svelte';
  import { goOn } from '../go-on';
  import { following, offersIn } from '../offer';
  import TargetSelect, { targetsOf } from '../TargetSelect.svelte';
  import { fightText } from '../words';
  import SigilDamage from './SigilDamage.svelte';
  import SigilTest from './SigilTest.svelte';

  interface Props {
    attacker: CombatantView;
    sheet: Sheet | null | undefined;
    exchange: SigilExchangeView;
    order: CombatantView[];
  }

  let { attacker, sheet, exchange, order }: Props = $props();

  const t = $derived(fightText[screen.lang].attack);
  const { id, blow, nextTargetId, weapon: usualWeapon } = $derived(exchange);
  const weapons = $derived([...(sheet?.weapons.map(({ name }) => name) ?? []), null]);
  const targets = $derived(targetsOf(attacker.id, order));
  const defender = $derived(order.find((one) => one.id === exchange.targetId));

  const standing = $derived(
    [id, exchange.attackRollId, exchange.defenceRollId, exchange.stage, !blow].join(),
  );
  /** The GM has put the finished exchange away, to attack again. Any change to it brings it back. */
  let putAway = $derived({ standing, done: false });
  let targetId = $derived(nextTargetId);
  let weapon = $derived(usualWeapon);

  const stage = $derived(putAway.done ? 'attack' : exchange.stage);
  const over = $derived(stage === 'missed' || stage === 'defended' || (stage === 'damage' && blow !== null));

  function attackAgain(): void {
    putAway = { standing, done: true };
  }

  function takeOtherAction(): void {
    openRoll({ characterId: attacker.character.id, asAction: true });
  }

  const waive = (): unknown => act('sigil.defend', { waived: true });

  provideActions(() => {
    const offer = offersIn(t.group);
    const targetIds = targets.map((target) => target.id);
    return [
      offer(
        'target',
        t.nextTarget,
        'v',
        () => (targetId = following(targetIds, targetId ?? 0) ?? null),
        stage === 'attack',
      ),
      offer(
        'weapon',
        t.nextWeapon,
        'w',
        () => (weapon = following(weapons, weapon) ?? null),
        stage === 'attack',
      ),
      offer('waive', t.waive, 'z', waive, stage === 'defence'),
      offer('again', t.again, 'k', attackAgain, over),
      offer('otherAction', t.otherAction, 'm', takeOtherAction),
      ...(over ? [offer('proceed', t.goOn, 'Enter', goOn)] : []),
    ];
  });
</script>

{#snippet otherAction()}
  <button type="button" class="button" title={t.otherAction} onclick={takeOtherAction}>
    {t.otherActionShort}<Key chord="m" />
  </button>
{/snippet}

{#if stage === 'attack'}
  <SigilTest
    part="attack"
    who={attacker}
    {weapon}
    otherwise={otherAction}
    roll={(submission, request, dice) =>
      submission.send(null, 'sigil.attack', { targetId: targetId ?? undefined, weapon, request, dice })}
  >
    <TargetSelect {targets} value={targetId} onchange={(chosen) => (targetId = chosen)} />
    <Choice
      label={t.weapon}
      chord="w"
      options={weapons.map((value) => ({ value, label: value ?? t.bareHands }))}
      value={weapon}
      onchange={(chosen) => (weapon = chosen)}
    />
  </SigilTest>
{:else}
  {#if exchange.attackRollId}<RollResult id={exchange.attackRollId} />{/if}
  {#if exchange.defenceRollId}<RollResult id={exchange.defenceRollId} />{/if}
  {#if stage === 'defence' && defender}
    <SigilTest
      part="defence"
      who={defender}
      roll={(submission, request, dice) => submission.send(null, 'sigil.defend', { request, dice })}
    >
      <strong>{t.mayDefend(defender.character.name)}</strong>
      {#snippet otherwise()}
        <button type="button" class="button" onclick={waive}>{t.waive}<Key chord="z" /></button>
      {/snippet}
    </SigilTest>
  {:else if !over}
    <SigilDamage {exchange} />
  {:else}
    <div class="row wrap over">
      <output class="grow">
        {#if blow}
          <strong class="good">{t.damage(blow.damage)}</strong>
          <BlowDamage {blow} entryId={exchange.entryId} />
          {#if blow.game === 'sigil' && blow.crucial}<span class="chip">{t.crucial}</span>{/if}
        {:else}
          <strong>{stage === 'missed' ? t.missed : t.defended}</strong>
        {/if}
      </output>
      {@render otherAction()}
      <button type="button" class="button" onclick={attackAgain}>
        {t.again}<Key chord="k" />
      </button>
      <button type="button" class="button primary" onclick={goOn}>{t.next}<Key chord="Enter" /></button>
    </div>
  {/if}
{/if}

<style>
  .over {
    justify-content: flex-end;
    gap: 4px 6px;
  }

  output {
    flex-basis: 9rem;
  }

  @container (width < 620px) {
    .over :global(kbd) {
      display: none;
    }
  }
</style>
