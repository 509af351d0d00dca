<script lang="ts">
  import { signed } from '@shared/language/format';
  import { combatFocuses, type Game } from '@shared/rules/games';
  import type { TestRequest } from '@shared/rules/test-request';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Field from '../ui/Field.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import { rollPanelText } from './words';

  interface Props {
    request: TestRequest;
    game: Game;
    /** With no sheet, a number takes the place of the score and the skill. */
    sheetless?: boolean;
    /** The GM has named the score, so it stays whatever the skill. Otherwise a skill brings its own. */
    scoreChosen?: boolean;
  }

  let { request = $bindable(), game, sheetless = false, scoreChosen = false }: Props = $props();

  const t = $derived(rollPanelText[screen.lang]);
  const { scores, skills, difficulties } = $derived(screen.setting[game]);
  const skillsByName = $derived(
    skills.toSorted((a, b) => a.name[screen.lang].localeCompare(b.name[screen.lang], screen.lang)),
  );
  const character = live('character.get', () =>
    request.characterId ? { id: request.characterId, game } : null,
  );
  const held = $derived(character.current?.skills ?? []);
  const focuses = $derived(
    new Set([
      ...held.filter(({ skill, focus }) => skill === request.skill && focus).map(({ focus }) => focus),
      ...(request.skill === 'combat' ? Object.values(combatFocuses).map((name) => name[screen.lang]) : []),
    ]),
  );
  const focusList = $props.id();

  function skillLabel(id: string, name: string): string {
    const levels = held.filter(({ skill }) => skill === id).map(({ level }) => level);
    return levels.length > 0 ? `${name} ${Math.max(...levels)}` : name;
  }

  function chooseSkill(skill: string): void {
    request.skill = skill || undefined;
    request.focus = held.findLast((line) => line.skill === skill)?.focus;
    request.luck = undefined;
    if (!skill) request.score ??= scores[0]?.id;
    else if (!scoreChosen) request.score = undefined;
  }

  function chooseScore(score: string): void {
    request.score = score || undefined;
    scoreChosen = Boolean(score);
  }
</script>

<!-- A task keeps its tests while the house rules change. -->
{#snippet removed(value: string | number | undefined, offered: (string | number)[])}
  {#if value && !offered.includes(value)}
    <option {value} disabled>{typeof value === 'number' ? signed(value) : t.removed}</option>
  {/if}
{/snippet}

{#if sheetless}
  <Field label={t.base}><NumberInput bind:value={request.base} step={5} /></Field>
{:else}
  <Field label={t.score[game]} grow>
    <select bind:value={() => request.score ?? '', chooseScore}>
      {#if request.skill ?? !request.score}<option value="">{t.usualScore}</option>{/if}
      {@render removed(
        request.score,
        scores.map(({ id }) => id),
      )}
      {#each scores as { id, name } (id)}<option value={id}>{name[screen.lang]}</option>{/each}
    </select>
  </Field>
  <Field label={t.skill} grow>
    <select bind:value={() => request.skill ?? '', chooseSkill}>
      <option value="">{t.noSkill}</option>
      {@render removed(
        request.skill,
        skills.map(({ id }) => id),
      )}
      {#each skillsByName as { id, name } (id)}<option value={id}>
          {skillLabel(id, name[screen.lang])}
        </option>{/each}
    </select>
  </Field>
  {#if skills.find(({ id }) => id === request.skill)?.focused}
    <Field label={t.focus} grow>
      <input list={focusList} bind:value={request.focus} autocomplete="off" />
      <datalist id={focusList}>
        {#each focuses as focus (focus)}<option value={focus}></option>{/each}
      </datalist>
    </Field>
  {/if}
{/if}
<Field label={t.difficulty} grow>
  <select bind:value={() => request.difficulty ?? '', (step) => (request.difficulty = step || undefined)}>
    <option value="">{t.noDifficulty}</option>
    {@render removed(
      request.difficulty,
      difficulties.map(({ value }) => value),
    )}
    {#each difficulties as { value, name, modifier } (value)}
      <option {value}>{name ? `${name[screen.lang]} ` : ''}{signed(modifier)}</option>
    {/each}
  </select>
</Field>
<Field label={t.modifier}>
  <NumberInput bind:value={request.modifier} signed step={5} placeholder="0" />
</Field>
