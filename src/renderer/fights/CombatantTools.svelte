<script lang="ts">
  import type { CombatantView } from '@main/campaign/fights/view';
  import { screen } from '../app/screen.svelte';
  import { ask } from '../prompts/prompt.svelte';
  import Key from '../ui/Key.svelte';
  import Menu from '../ui/Menu.svelte';
  import { combatantActions } from './combatant-actions';
  import { menuOf } from './offer';
  import type { Selection } from './selection.svelte';
  import { fightText } from './words';

  let { selection, order }: { selection: Selection; order: CombatantView[] } = $props();

  const t = $derived(fightText[screen.lang].buttons);
  const subjects = $derived(selection.chosen.map(({ character }) => character));
  const prompts = ['damage', 'heal', 'state'] as const;
</script>

<span class="row">
  {#each prompts as kind (kind)}
    <button type="button" class="button quiet" onclick={() => ask(kind, subjects)}>
      {t[kind]}<Key chord={kind.charAt(0)} />
    </button>
  {/each}
  <Menu
    label={t.more(subjects.map(({ name }) => name).join(', '))}
    items={() => menuOf(combatantActions(selection, order))}
  />
</span>

<style>
  span {
    flex: none;
    gap: 0;
    margin-left: auto;
  }
</style>
