<script lang="ts">
  import { live } from '../app/live.svelte';
  import { lookAt } from '../app/lookup.svelte';
  import { screen } from '../app/screen.svelte';
  import Backlinks from '../notes/Backlinks.svelte';
  import NoteCard from '../notes/NoteCard.svelte';
  import CharacterEditor from '../roster/sheet/CharacterEditor.svelte';
  import SessionJournal from '../sessions/SessionJournal.svelte';
  import SessionSheet from '../sessions/SessionSheet.svelte';
  import StayPage from '../stays/StayPage.svelte';
  import Empty from '../ui/Empty.svelte';
  import WorldPage from '../world-log/WorldPage.svelte';
  import { lookupText } from './lookup-words';

  let { place }: { place: string } = $props();

  const page = $derived(place.replace(/\/\d.*/, ''));
  const [id = 0, entryId] = $derived(place.match(/\d+/g)?.map(Number) ?? []);

  const found = live('note.get', () => (page === 'notes' ? { id } : null));
  const session = live('session.get', () => (page === 'sessions' ? { id } : null));
</script>

{#if page === 'characters'}
  <CharacterEditor {id} onopen={(other) => lookAt(`characters/${other}`)} />
{:else if page === 'worlds'}
  <WorldPage {id} />
{:else if page === 'worlds/stay'}
  <StayPage {id} />
{:else if found.current}
  <div class="stack note">
    <NoteCard note={found.current.note} />
    <Backlinks notes={found.current.backlinks} />
  </div>
{:else if session.current?.id === id}
  <div class="session">
    <SessionSheet session={session.current} />
    <SessionJournal sessionId={id} soughtId={entryId} />
  </div>
{:else if found.current === null || session.current !== undefined}
  <Empty text={lookupText[screen.lang].gone} />
{/if}

<style>
  .note {
    --note-title: 1.5rem;

    max-width: 46rem;
    margin: auto;
  }

  .session {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    height: 100%;
  }
</style>
