<script lang="ts">
  import type { Character } from '@shared/characters';
  import { sheetText } from '@shared/messages/sheet';
  import { call } from '../../app/call';
  import { screen } from '../../app/screen.svelte';
  import Field from '../../ui/Field.svelte';
  import SavedText from '../../ui/SavedText.svelte';
  import Choice from './Choice.svelte';
  import { attitudeOptions } from './options';

  /** What the GM needs to play a character, whatever the game. */
  let { character, factions }: { character: Character; factions: string[] } = $props();

  const t = $derived(sheetText[screen.lang]);
  const id = $derived(character.id);
  const listId = $props.id();

  function tagsIn(text: string): string[] {
    return [...new Set(text.split(',').map((tag) => tag.trim()))].filter(Boolean);
  }
</script>

{#snippet text(
  label: string,
  key: 'mannerism' | 'want' | 'description' | 'secrets' | 'notes',
  secret = false,
)}
  <Field {label} {secret}>
    <SavedText
      multiline
      value={character[key]}
      save={(typed) => call('character.update', { id, [key]: typed })}
    />
  </Field>
{/snippet}

{@render text(t.mannerism, 'mannerism')}
{@render text(t.want, 'want')}
<div class="row">
  <Field label={t.faction} grow>
    <SavedText
      value={character.faction}
      save={(faction) => call('character.update', { id, faction })}
      {...{ list: listId }}
    />
  </Field>
  <Field label={t.attitude} grow>
    <Choice
      label={t.attitude}
      value={character.attitude}
      options={attitudeOptions()}
      save={(attitude) => call('character.update', { id, attitude })}
    />
  </Field>
</div>
{@render text(t.description, 'description')}
{@render text(t.secrets, 'secrets', true)}
{@render text(t.remarks, 'notes', true)}
<Field label={t.tags}>
  <SavedText
    value={character.tags.join(', ')}
    save={(typed) => call('character.update', { id, tags: tagsIn(typed) })}
  />
</Field>

<datalist id={listId}>
  {#each factions as faction (faction)}<option value={faction}></option>{/each}
</datalist>
