<script lang="ts">
  import type { Sheet } from '@shared/rules/sheets';
  import { gameParts } from '../../app/game-parts';
  import { screen } from '../../app/screen.svelte';
  import StateChips from '../../condition/StateChips.svelte';
  import { conditionText } from '../../condition/words';
  import { ask } from '../../prompts/prompt.svelte';
  import type { SheetView } from './editing';
  import SkillLines from './SkillLines.svelte';
  import { sheetText } from './words';

  /** A character's sheet for one game, every value of it saved as it is typed. */
  let { view, sheet }: { view: SheetView; sheet: Sheet } = $props();

  const t = $derived(sheetText[screen.lang]);
  const on = $derived({ id: view.character.id, game: sheet.game });
  const parts = gameParts();
  const { Sheet: OwnSheet } = $derived(parts[sheet.game]);
</script>

<div class="stack sheet">
  <OwnSheet {on} {view} {sheet} homeId={view.character.worldId ?? screen.setting.worldId}>
    <div class="row wrap states" role="group" aria-label={t.states}>
      <StateChips states={view.character.states} removable />
      <button type="button" class="chip dim" onclick={() => ask('state', [view.character])}>
        {conditionText[screen.lang].addState}
      </button>
    </div>
    <SkillLines {on} {view} {sheet} />
  </OwnSheet>
</div>

<style>
  .sheet :global(input[inputmode='numeric']) {
    width: 2.625rem;
    padding-inline: 2px;
  }

  .states {
    gap: 4px;
  }

  .states :global(button) {
    min-height: 24px;
  }
</style>
