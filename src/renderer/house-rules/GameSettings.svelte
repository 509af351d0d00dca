<script lang="ts">
  import type { Game } from '@shared/rules/games';
  import type { RulePath } from '@shared/rules/rule-sections';
  import { screen } from '../app/screen.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import SavedChoice from '../ui/saved/SavedChoice.svelte';
  import SavedNumber from '../ui/saved/SavedNumber.svelte';
  import { ruleAt } from './editing';
  import { rulesText } from './words';

  let { game }: { game: Game } = $props();

  const t = $derived(rulesText[screen.lang]);
  const { sigil, sum } = $derived(screen.setting.rules);
</script>

{#snippet choice(label: string, key: string, value: string, names: Record<string, string>)}
  {const options = $derived(Object.entries(names).map(([option, name]) => ({ value: option, label: name })))}
  <li class="row wrap">
    {label}
    <SavedChoice segmented {label} {options} {value} to={ruleAt([game, key])} />
  </li>
{/snippet}

{#snippet toggle(label: string, key: string, value: boolean)}
  <li><SavedCheck {label} to={ruleAt([game, key])} checked={value} /></li>
{/snippet}

{#snippet amount(label: string, path: RulePath, value: number, signed = false)}
  <li class="row wrap">
    <span class="caption">{label}</span>
    <SavedNumber whole {label} to={ruleAt([game, ...path])} {value} {signed} />
  </li>
{/snippet}

<ul>
  {#if game === 'sigil'}
    {@render choice(t.pair, 'pair', sigil.pair, t.pairs)}
    {@render toggle(t.automaticResults, 'automaticResults', sigil.automaticResults)}
    {@render toggle(t.initiativeEachRound, 'initiativeEachRound', sigil.initiativeEachRound)}
    {@render amount(t.furtherAction, ['furtherAction'], sigil.furtherAction, true)}
  {:else}
    {@render choice(t.steps, 'steps', sum.steps, t.stepWays)}
    {@render toggle(t.initiativeEachRound, 'initiativeEachRound', sum.initiativeEachRound)}
    {@render toggle(t.cappedShares, 'cappedShares', sum.cappedShares)}
    {@render toggle(t.rangedMargin, 'rangedMargin', sum.rangedMargin)}
    {@render amount(t.bonusPerLevel, ['bonusPerLevel'], sum.bonusPerLevel)}
    {#each ['limb', 'head'] as const as part (part)}
      {@render amount(t.aim[part].dice, ['aim', part, 'dice'], sum.aim[part].dice)}
      {@render amount(t.aim[part].damage, ['aim', part, 'damage'], sum.aim[part].damage)}
    {/each}
    {@render amount(t.extraHealth, ['extraHealth'], sum.extraHealth)}
  {/if}
</ul>

<style>
  li {
    align-content: center;
    min-height: 44px;
    padding: 4px 0;
    border-bottom: 1px solid var(--line);
  }

  .caption {
    width: 22rem;
  }
</style>
