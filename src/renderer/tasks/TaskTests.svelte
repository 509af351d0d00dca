<script lang="ts">
  import Plus from '~icons/plus.svelte';
  import X from '~icons/x.svelte';
  import { mostTests, type TaskKind } from '@shared/campaign/tasks';
  import { taskWords } from '@shared/messages/task-words';
  import type { Game } from '@shared/rules/games';
  import type { TestRequest } from '@shared/rules/test-request';
  import { gameParts } from '../app/game-parts';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import TestFields from '../rolls/TestFields.svelte';
  import WhoField from '../rolls/WhoField.svelte';
  import { rollPanelText } from '../rolls/words';
  import Field from '../ui/Field.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import { testFor } from './drafts';
  import { taskEditorText } from './editor/words';
  import { taskPanelText } from './panel/words';

  interface Props {
    kind: TaskKind;
    game: Game;
    tests: TestRequest[];
    /** A Bone is spent when the dice are rolled, never when a task is set up. */
    bones?: boolean;
  }

  let { kind, game, tests = $bindable(), bones = false }: Props = $props();

  const t = $derived(taskEditorText[screen.lang]);
  const words = $derived(rollPanelText[screen.lang]);
  const panel = $derived(taskPanelText[screen.lang]);
  const parts = gameParts();
  const { TestOptions } = $derived(parts[game]);
  const atHand = live('roster.atHand');
  const roster = $derived(atHand.current ?? []);
  const rows = $derived(kind === 'overTime' ? tests.slice(0, 1) : tests);

  function rowName(index: number): string | undefined {
    if (kind === 'cooperation') return t.participant(index + 1);
    return kind === 'joust' ? taskWords[screen.lang].sides[index] : undefined;
  }

  function addHelper(): void {
    const free = roster.find(
      ({ id, kind, dead }) =>
        kind === 'player' && !dead && !tests.some(({ characterId }) => characterId === id),
    );
    tests.push({ ...tests.at(-1), luck: undefined, ...testFor(free?.id) });
  }

  const changeEndurance = (change: TestRequest): unknown => (tests[1] = { ...tests[1], ...change });
</script>

{#each rows as test, index (test)}
  <fieldset class="row wrap" aria-label={rowName(index)}>
    <WhoField
      label={kind === 'joust' && index > 0 ? words.against : words.who}
      bind:request={() => test, (changed) => (tests[index] = changed)}
      {roster}
    />
    <TestFields
      bind:request={() => test, (changed) => (tests[index] = changed)}
      {game}
      sheetless={!test.characterId}
    />
    {#if kind === 'overTime'}
      {#if !test.characterId}
        <Field label={panel.enduranceBase}>
          <NumberInput
            bind:value={() => tests[1]?.base, (base) => changeEndurance({ base })}
            step={5}
            placeholder={String(test.base ?? '')}
          />
        </Field>
      {/if}
      <Field label={panel.enduranceModifier}>
        <NumberInput
          bind:value={() => tests[1]?.modifier, (modifier) => changeEndurance({ modifier })}
          signed
          step={5}
          placeholder="0"
        />
      </Field>
    {:else if kind === 'cooperation' && tests.length > 1}
      <IconButton icon={X} label={t.removeHelper(index + 1)} onclick={() => tests.splice(index, 1)} />
    {/if}
    {#if TestOptions}<div class="row wrap edges">
        <TestOptions bind:request={() => test, (changed) => (tests[index] = changed)} {bones} />
      </div>{/if}
  </fieldset>
{/each}
{#if kind === 'cooperation' && tests.length < mostTests}
  <div><button type="button" class="button" onclick={addHelper}><Plus size={14} />{t.addHelper}</button></div>
{/if}

<style>
  fieldset {
    align-items: flex-end;
    gap: 6px;
    padding: 0;
    border: 0;
  }

  fieldset > :global(label.grow) {
    flex-basis: 4.5rem;
  }

  /* A name is longer than the other choices. */
  fieldset > :global(label.grow:first-child) {
    flex-basis: 8rem;
  }

  /* So is the French word for a score. */
  fieldset > :global(label.grow:nth-child(2)) {
    flex-basis: 6rem;
  }

  .edges {
    flex-basis: 100%;
    gap: 6px;
  }
</style>
