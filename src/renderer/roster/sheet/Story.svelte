<script lang="ts">
  import type { Character, TextField } from '@shared/campaign/characters';
  import { converted, slot } from '../../app/drafts/slots';
  import { screen } from '../../app/screen.svelte';
  import CharacterPages from '../../places/CharacterPages.svelte';
  import Field from '../../ui/Field.svelte';
  import SavedChoice from '../../ui/saved/SavedChoice.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';
  import { attitudeOptions } from './options';
  import { sheetText } from './words';

  /** What the GM needs to play a character, whatever the game. */
  let { character, factions }: { character: Character; factions: string[] } = $props();

  const t = $derived(sheetText[screen.lang]);
  const id = $derived(character.id);
  const listId = $props.id();

  function tagsIn(text: string): string[] {
    return [...new Set(text.split(',').map((tag) => tag.trim()))].filter(Boolean);
  }
</script>

{#snippet text(label: string, key: TextField, secret = false)}
  <Field {label} {secret}>
    <SavedText multiline value={character[key]} to={slot('character.update', { id }, key)} />
  </Field>
{/snippet}

{@render text(t.mannerism, 'mannerism')}
{@render text(t.want, 'want')}
<div class="row">
  <Field label={t.faction} grow>
    <SavedText
      value={character.faction}
      to={slot('character.update', { id }, 'faction')}
      {...{ list: listId }}
    />
  </Field>
  {#if character.kind !== 'player'}<Field label={t.attitude} grow>
      <SavedChoice
        label={t.attitude}
        value={character.attitude}
        options={attitudeOptions()}
        to={slot('character.update', { id }, 'attitude')}
      />
    </Field>{/if}
</div>
<CharacterPages {character} />
{@render text(t.description, 'description')}
{@render text(t.secrets, 'secrets', true)}
{@render text(t.remarks, 'notes', true)}
<Field label={t.tags}>
  <SavedText
    value={character.tags.join(', ')}
    to={converted(slot('character.update', { id }, 'tags'), tagsIn)}
  />
</Field>

<datalist id={listId}>
  {#each factions as faction (faction)}<option value={faction}></option>{/each}
</datalist>
