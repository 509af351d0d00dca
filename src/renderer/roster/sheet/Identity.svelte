<script lang="ts">
  import type { Character, CharacterKind } from '@shared/campaign/characters';
  import { act } from '../../app/call';
  import { converted, slot } from '../../app/drafts/slots';
  import { screen } from '../../app/screen.svelte';
  import Menu from '../../ui/Menu.svelte';
  import PicturePicker from '../../ui/PicturePicker.svelte';
  import SavedCheck from '../../ui/saved/SavedCheck.svelte';
  import SavedChoice from '../../ui/saved/SavedChoice.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';
  import { commandsFor } from '../commands';
  import { rosterText } from '../words';
  import { kindOptions, worldOptions, type Option } from './options';
  import { sheetText } from './words';

  interface Props {
    character: Character;
    worlds: { id: number; name: string }[];
    onopen: (id: number) => void;
  }

  // The head of a sheet: who this is, and where they belong.
  let { character, worlds, onopen }: Props = $props();

  const t = $derived(sheetText[screen.lang]);
  const words = $derived(rosterText[screen.lang]);
  const id = $derived(character.id);
  const kinds: Option<CharacterKind>[] = $derived([
    ...kindOptions(),
    ...(character.kind === 'extra' ? [{ value: character.kind, label: words.kinds.extra }] : []),
  ]);
</script>

<div class="row identity">
  <PicturePicker
    label={t.portrait}
    hash={character.portrait}
    size={768}
    width="104px"
    height="104px"
    --crop="top"
    onchange={(portrait) => act('character.update', { id, portrait })}
  />
  <div class="stack grow">
    <div class="row">
      <div class="stack grow title">
        <SavedText aria-label={t.name} value={character.name} to={slot('character.update', { id }, 'name')} />
      </div>
      {#if character.archived}<span class="chip dim">{words.archived}</span>{/if}
      <Menu label={words.more(character.name)} items={() => commandsFor([character], onopen)} />
    </div>
    <SavedText
      aria-label={t.role}
      placeholder={t.role}
      value={character.role}
      to={slot('character.update', { id }, 'role')}
    />
    <div class="row wrap">
      <SavedChoice
        label={t.kind}
        value={character.kind}
        options={kinds}
        to={converted(slot('character.update', { id }, 'kind'), (kind: CharacterKind) =>
          kind === 'extra' ? undefined : kind,
        )}
      />
      <SavedChoice
        label={t.world}
        value={character.worldId}
        options={worldOptions(worlds)}
        to={slot('character.update', { id }, 'worldId')}
      />
      <SavedCheck
        label={t.realDice}
        checked={character.realDice}
        to={slot('character.update', { id }, 'realDice')}
      />
      <SavedCheck label={t.dead} checked={character.dead} to={slot('character.update', { id }, 'dead')} />
    </div>
  </div>
</div>

<style>
  .identity {
    align-items: start;
    gap: 14px;
  }

  .stack {
    gap: 4px;
  }

  .title :global(input) {
    padding-block: 0;
    font: 600 1.5rem var(--serif);
    text-overflow: ellipsis;
  }

  .wrap {
    gap: 4px 10px;
  }

  .wrap :global(select) {
    max-width: 12rem;
    field-sizing: content;
  }
</style>
