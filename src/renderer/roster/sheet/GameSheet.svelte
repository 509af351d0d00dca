<script lang="ts">
  import type { Sheet } from '@shared/rules/sheets';
  import { screen } from '../../app/screen.svelte';
  import StateChips from '../../condition/StateChips.svelte';
  import { conditionText } from '../../condition/words';
  import { ask } from '../../prompts/prompt.svelte';
  import Field from '../../ui/Field.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';
  import { onSheet, type SheetView } from './editing';
  import Figures from './Figures.svelte';
  import Possessions from './Possessions.svelte';
  import SkillLines from './SkillLines.svelte';
  import { sheetText } from './words';

  /** A character's sheet for one game, every value of it saved as it is typed. */
  let { view, sheet }: { view: SheetView; sheet: Sheet } = $props();

  const t = $derived(sheetText[screen.lang]);
  const on = $derived({ id: view.character.id, game: sheet.game });
  const texts = ['casting', 'drive', 'background', 'oddity', 'perks'] as const;
</script>

<div class="stack sheet">
  <Figures {on} {view} {sheet} />
  <div class="row wrap states" role="group" aria-label={t.states}>
    <StateChips states={view.character.states} removable />
    <button type="button" class="chip dim" onclick={() => ask('state', [view.character])}>
      {conditionText[screen.lang].addState}
    </button>
  </div>
  <SkillLines {on} {view} {sheet} />
  <Possessions {on} {sheet} homeId={view.character.worldId ?? screen.setting.worldId} />
  {#if sheet.game === 'sigil'}
    {#each texts as key (key)}
      <Field label={t.texts[key]}>
        <SavedText multiline={key !== 'casting'} value={sheet[key]} to={onSheet(on, key)} />
      </Field>
    {/each}
  {/if}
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
