<script lang="ts">
  import { aims, presets } from '@shared/campaign/fights';
  import { decimal, percent } from '@shared/language/format';
  import { shareNames, type Share } from '@shared/rules/games';
  import type { Input } from '@main/api';
  import type { SumExchangeView } from '@main/campaign/fights/sum/exchange';
  import type { CombatantView, DeclarationView } from '@main/campaign/fights/view';
  import { provideActions } from '../../app/actions.svelte';
  import { act } from '../../app/call';
  import { slot } from '../../app/drafts/slots';
  import { screen } from '../../app/screen.svelte';
  import { releaseFocus } from '../../ui/focus';
  import Key from '../../ui/Key.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';
  import Choice from '../Choice.svelte';
  import { following, offersIn } from '../offer';
  import TargetSelect, { targetsOf } from '../TargetSelect.svelte';
  import { fightText } from '../words';
  import Stepper from './Stepper.svelte';

  interface Props {
    declaration: DeclarationView;
    order: CombatantView[];
    /** Once it is their turn to attack. It keeps its keys until the first dice fall, but digits are then successes. */
    attack: SumExchangeView | null;
    changing: boolean;
  }

  let { declaration, order, attack, changing }: Props = $props();

  const { phases, attack: t } = $derived(fightText[screen.lang]);
  const { id, action, targetId, weapon, weapons, aim, odds } = $derived(declaration);
  const binding = $derived(attack !== null && attack.stage !== 'attack');
  const folded = $derived(binding || (attack !== null && !changing && !attack.targetOut));
  const targets = $derived(targetsOf(id, order));
  const kinds = ['melee', 'ranged', 'other'] as const;
  const offeredPresets = $derived(presets.filter((preset) => preset !== 'best' || action === 'melee'));

  function change(patch: Omit<Input<'sum.declare'>, 'id'>): Promise<unknown> {
    return act('sum.declare', { id, ...patch });
  }

  provideActions(() => {
    if (binding) return [];
    const offer = offersIn(t.group);
    const attacks = action !== 'other';
    const nudge = (share: Share, by: 1 | -1, other?: Share) => () => change({ nudge: { share, by, other } });
    const targetIds = targets.map((target) => target.id);
    return [
      offer('action', t.nextAction, 'k', () => change({ action: following(kinds, action) })),
      offer(
        'target',
        t.nextTarget,
        'v',
        () => change({ targetId: following(targetIds, targetId ?? 0) }),
        attacks,
      ),
      offer(
        'weapon',
        t.nextWeapon,
        'w',
        () => change({ weapon: following([...weapons, null], weapon) }),
        attacks,
      ),
      offer('aim', t.nextAim, 'm', () => change({ aim: following(aims, aim) }), action === 'ranged'),
      offer('moreDefence', t.moreDefence, 'ArrowRight', nudge('defence', 1), attacks),
      offer('lessDefence', t.lessDefence, 'ArrowLeft', nudge('defence', -1), attacks),
      offer(
        'violence',
        t.moreViolence,
        'shift+ArrowRight',
        nudge('violence', 1, 'technique'),
        action === 'melee',
      ),
      offer(
        'technique',
        t.moreTechnique,
        'shift+ArrowLeft',
        nudge('technique', 1, 'violence'),
        action === 'melee',
      ),
      ...offeredPresets.map((preset, index) =>
        offer(
          preset,
          t.split(t.presets[preset]),
          attack ? [] : String(index + 1),
          () => change({ preset }),
          attacks,
        ),
      ),
    ];
  });
</script>

<div class={['stack', { folded }]}>
  <form
    class="row wrap"
    onsubmit={(event) => {
      event.preventDefault();
      releaseFocus();
    }}
  >
    <Choice
      label={t.action}
      chord="k"
      options={kinds.map((value) => ({ value, label: phases[value] }))}
      value={action}
      onchange={(chosen) => change({ action: chosen })}
    />
    {#if action !== 'other'}
      <TargetSelect {targets} value={targetId} onchange={(chosen) => change({ targetId: chosen })} />
      <Choice
        label={t.weapon}
        chord="w"
        options={[...weapons, null].map((value) => ({
          value,
          label: value ?? (action === 'melee' ? t.bareHands : t.noWeapon),
        }))}
        value={weapon}
        onchange={(chosen) => change({ weapon: chosen })}
      />
    {/if}
    {#if action === 'ranged'}
      <Choice
        label={t.aim}
        chord="m"
        options={aims.map((value) => ({ value, label: t.aims[value] }))}
        value={aim}
        onchange={(chosen) => change({ aim: chosen })}
      />
    {/if}
    {#if action === 'other' || (action === 'ranged' && aim !== 'none')}
      {const label = $derived(action === 'other' ? t.note : t.effect)}
      {#key id}
        <SavedText
          class="grow"
          aria-label={label}
          placeholder={label}
          value={declaration.note}
          to={slot('sum.declare', { id }, 'note')}
        />
      {/key}
    {/if}
  </form>
  {#if action !== 'other'}
    <div class="row wrap shares">
      {#each declaration.shares as { share, extra } (share)}
        <Stepper
          name={shareNames[share][screen.lang]}
          value={declaration.split[share]}
          {extra}
          onstep={(by) => change({ nudge: { share, by } })}
        />
      {/each}
      {#if declaration.spent > 0}<span class="small dim">{t.spent(declaration.spent)}</span>{/if}
    </div>
    <div class="row wrap presets">
      {#each offeredPresets as preset, index (preset)}
        <button type="button" class="button" onclick={() => change({ preset })}>
          {t.presets[preset]}{#if !attack}<Key chord={String(index + 1)} />{/if}
        </button>
      {/each}
      {#if odds}
        <output class="small dim">
          <strong class="good figure">{percent(odds.hit, screen.lang)}</strong>
          {t.toHit} · {t.expected(decimal(odds.damage, screen.lang), odds.against)}
        </output>
      {/if}
    </div>
  {/if}
</div>

<style>
  /* Kept with its layout, so that a new round is drawn sooner. */
  .folded {
    margin-bottom: calc(-1 * var(--gap));
    content-visibility: hidden;
  }

  form > :global(input) {
    min-width: 9rem;
  }

  .shares {
    gap: 2px 18px;
  }

  .presets {
    gap: 4px;
  }

  .presets .button {
    min-height: 24px;
    padding: 0 7px;
    font-size: var(--small);
  }

  output {
    flex: 1 0 14rem;
    padding-left: 4px;
  }
</style>
