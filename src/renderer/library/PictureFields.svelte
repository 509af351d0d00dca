<script lang="ts">
  import type { NoteSummary } from '@shared/campaign/notes';
  import type { LibraryPicture } from '@shared/campaign/pictures';
  import { deleteAndSay } from '../app/deleting';
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Backlinks from '../notes/Backlinks.svelte';
  import Field from '../ui/Field.svelte';
  import SavedChoice from '../ui/saved/SavedChoice.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { libraryText } from './words';

  interface Props {
    picture: LibraryPicture;
    backlinks: NoteSummary[];
    ondelete: () => void;
  }

  let { picture, backlinks, ondelete }: Props = $props();

  const t = $derived(libraryText[screen.lang]);
  const id = $derived(picture.id);
  const worlds = live('world.list');
  const options = $derived<{ value: number | null; label: string }[]>([
    ...(worlds.current ?? []).map((world) => ({ value: world.id, label: world.name })),
    { value: null, label: t.campaign },
  ]);

  async function remove(): Promise<void> {
    if ((await deleteAndSay('library.delete', { id })).ok) ondelete();
  }
</script>

<Field label={t.name}><SavedText value={picture.name} to={slot('library.update', { id }, 'name')} /></Field>
<Field label={t.world}>
  <SavedChoice
    label={t.world}
    value={picture.worldId}
    {options}
    to={slot('library.update', { id }, 'worldId')}
  />
</Field>
<Backlinks notes={backlinks} />
{#if backlinks.length === 0}<p class="small dim">{t.unused}</p>{/if}
<button type="button" class="button quiet" onclick={remove}>{t.delete}</button>
