<script lang="ts">
  import Plus from '~icons/plus.svelte';
  import X from '~icons/x.svelte';
  import { gameNames, shareNames, type Game } from '@shared/rules/games';
  import type { Effect } from '@shared/rules/house-rules';
  import { gameTraits } from '@shared/rules/traits';
  import { converted } from '../app/drafts/slots';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import SavedChoice from '../ui/saved/SavedChoice.svelte';
  import SavedNumber from '../ui/saved/SavedNumber.svelte';
  import { ruleAt, setList } from './editing';
  import RuleRows from './RuleRows.svelte';
  import { rulesText } from './words';

  let { game }: { game: Game } = $props();

  const t = $derived(rulesText[screen.lang]);
  const { states, retired } = $derived(screen.setting.rules);
  const onEveryTest: Effect = { on: 'tests', score: null, amount: 10 };

  /** What an effect can apply to, each with a likely amount. */
  const targets: [string, Effect][] = $derived([
    [t.allTests, onEveryTest],
    ...screen.setting[game].scores.map(({ id, name }): [string, Effect] => [
      t.testsOf(name[screen.lang]),
      { ...onEveryTest, score: id },
    ]),
    [t.initiative, { on: 'initiative', amount: 1 }],
    ...gameTraits[game].shares.map((share): [string, Effect] => [
      t.diceOf(shareNames[share][screen.lang]),
      { on: 'dice', share, amount: 1 },
    ]),
  ]);

  function keyOf(effect: Effect): string {
    return `${effect.on} ${'score' in effect ? effect.score : ''} ${'share' in effect ? effect.share : ''}`;
  }

  // Ten points of a test are not ten dice, so an amount only follows to a target of its own kind.
  function retargeted(effect: Effect, key: string): Effect {
    const target = targets.find(([, each]) => keyOf(each) === key)?.[1] ?? effect;
    return {
      ...target,
      amount: target.on === effect.on ? effect.amount : target.amount * (effect.amount < 0 ? -1 : 1),
    };
  }
</script>

<h3>{gameNames[game]}</h3>
<RuleRows list="states" rules={states} retired={retired?.states} {game}>
  {#snippet beside({ persistent, effects }, path)}
    <SavedCheck label={t.persistent} to={ruleAt([...path, 'persistent'])} checked={persistent} />
    <button
      type="button"
      class="button quiet"
      onclick={() => setList([...path, 'effects'], [...effects, onEveryTest])}
    >
      <Plus size={14} />{t.addEffect}
    </button>
  {/snippet}
  {#snippet under({ effects }, path)}
    {#each effects as effect, index (index)}
      {const at = $derived([...path, 'effects', index])}
      <div class="row wrap effect">
        <SavedChoice
          label={t.effectOn}
          value={keyOf(effect)}
          options={targets.map(([label, target]) => ({ value: keyOf(target), label }))}
          to={converted(ruleAt(at), (key: string) => retargeted(effect, key))}
        />
        <SavedNumber whole label={t.modifier} to={ruleAt([...at, 'amount'])} value={effect.amount} signed />
        <IconButton
          icon={X}
          label={t.removeEffect}
          onclick={() => setList([...path, 'effects'], effects.toSpliced(index, 1))}
        />
      </div>
    {/each}
  {/snippet}
</RuleRows>

<style>
  h3 {
    margin-bottom: 4px;
  }

  .effect {
    padding-left: 24px;
  }
</style>
