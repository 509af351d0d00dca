<script lang="ts">
  import type { Game } from '@shared/rules/games';
  import { gameTraits } from '@shared/rules/traits';
  import { gameParts, type GameSetting } from '../app/game-parts';
  import { screen } from '../app/screen.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import SavedChoice from '../ui/saved/SavedChoice.svelte';
  import SavedNumber from '../ui/saved/SavedNumber.svelte';
  import { ruleAt } from './editing';
  import { rulesText } from './words';

  let { game }: { game: Game } = $props();

  const parts = gameParts();

  const ofEitherGame = $derived.by((): GameSetting[] => {
    const t = rulesText[screen.lang];
    const { prices, night } = screen.setting.rules[game];
    const priced = (['skill', 'score', 'talent', 'step'] as const).filter(
      (key) => key !== 'talent' || gameTraits[game].talents,
    );
    return [
      ...priced.map((key) => ({ label: t.prices[key], path: ['prices', key], amount: prices[key] })),
      ...(['hours', 'until'] as const).map((key) => ({
        label: t.night[key],
        path: ['night', key],
        amount: night[key],
      })),
    ];
  });
</script>

<ul>
  {#each [...parts[game].settings(screen.setting.rules), ...ofEitherGame] as setting (setting.path.join())}
    {const label = $derived(setting.label)}
    {const to = $derived(ruleAt([game, ...setting.path]))}
    {#if 'checked' in setting}
      <li><SavedCheck {label} {to} checked={setting.checked} /></li>
    {:else if 'amount' in setting}
      <li class="row wrap">
        <span class="caption">{label}</span>
        <SavedNumber whole {label} {to} value={setting.amount} signed={setting.signed} />
      </li>
    {:else}
      {const options = $derived(
        Object.entries(setting.names).map(([value, name]) => ({ value, label: name })),
      )}
      <li class="row wrap">
        {label}
        <SavedChoice segmented {label} {options} value={setting.chosen} {to} />
      </li>
    {/if}
  {/each}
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
