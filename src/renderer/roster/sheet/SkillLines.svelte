<script lang="ts">
  import { joined } from '@shared/journal/description';
  import { combatFocuses, type CombatFocus, type Skill } from '@shared/rules/games';
  import type { Sheet } from '@shared/rules/sheets';
  import { act } from '../../app/call';
  import { screen } from '../../app/screen.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import SavedNumber from '../../ui/saved/SavedNumber.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';
  import { onSheet, toDefault, type SheetKey, type SheetView } from './editing';
  import Lines from './Lines.svelte';
  import RollButton from './RollButton.svelte';
  import { sheetText } from './words';

  let { on, view, sheet }: { on: SheetKey; view: SheetView; sheet: Sheet } = $props();

  const t = $derived(sheetText[screen.lang]);
  const listId = $props.id();

  const skillOf = (id: string): Skill | undefined => view.skills.find((skill) => skill.id === id);
  const nameOf = ({ skill }: { skill: string }): string => skillOf(skill)?.name[screen.lang] ?? skill;
  const focusOf = (focus: string): string =>
    Object.hasOwn(combatFocuses, focus) ? combatFocuses[focus as CombatFocus][screen.lang] : focus;

  /** A skill with focuses may be taken once for each. */
  function offers(): MenuItem[] {
    return view.skills
      .filter(({ id, focused }) => focused || !sheet.skills.some(({ skill }) => skill === id))
      .map(({ id, name, advanced }) => ({
        label: joined([name[screen.lang], advanced && t.advanced]),
        run: () => act('sheet.addLine', { ...on, list: 'skills', line: { skill: id } }),
      }))
      .sort((a, b) => a.label.localeCompare(b.label, screen.lang));
  }
</script>

<Lines {on} list="skills" lines={sheet.skills} {nameOf}>
  {#snippet adder()}
    <Menu label={t.add.skills} class="button" items={offers}>{t.add.skills}</Menu>
  {/snippet}
  {#snippet fields(line, index)}
    {const { skill, focus, level } = $derived(line)}
    {const name = $derived(nameOf(line))}
    {const rule = $derived(skillOf(skill))}
    {const rolled = $derived(
      view.character.skills.find((held) => held.skill === skill && held.focus === focus),
    )}
    <span class="name clip">{name}</span>
    {#if !rule}<span class="small dim">{t.unknownSkill}</span>{/if}
    {#if rule?.focused || focus}
      <SavedText
        class="name"
        aria-label={t.of(t.focus, name)}
        placeholder={t.focus}
        value={focusOf(focus)}
        to={onSheet(on, 'skills', index, 'focus')}
        {...skill === 'combat' ? { list: listId } : {}}
      />
    {/if}
    <label class="row">
      <span class="small dim">{t.level}</span>
      <SavedNumber
        label={t.of(t.level, name)}
        value={level}
        empty={toDefault}
        to={onSheet(on, 'skills', index, 'level')}
      />
    </label>
    <RollButton {on} {name} target={rolled?.target} request={{ skill, focus }} />
    {#if rule?.focused && level > 0 && !focus}<p class="small dim">{t.needsFocus}</p>{/if}
  {/snippet}
</Lines>

<datalist id={listId}>
  {#each Object.values(combatFocuses) as name (name.en)}<option value={name[screen.lang]}></option>{/each}
</datalist>

<style>
  p {
    width: 100%;
  }
</style>
