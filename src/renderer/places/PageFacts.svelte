<script lang="ts">
  import Plus from '~icons/plus.svelte';
  import type { Note } from '@shared/campaign/notes';
  import type { PageKind } from '@shared/campaign/places';
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Field from '../ui/Field.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import ClockFields from './ClockFields.svelte';
  import People from './People.svelte';
  import Relations from './Relations.svelte';
  import { placesText } from './words';

  /** What a place or a faction has beyond its text. */
  let { note, kind }: { note: Note; kind: PageKind } = $props();

  const t = $derived(placesText[screen.lang]);
  const noteId = $derived(note.id);
  const page = live('page.get', () => ({ noteId }));
  const here = $derived([null, screen.setting.worldId].includes(note.worldId));

  const submission = new Submission();
  let name = $state('');

  async function addClock(event: Event): Promise<void> {
    if ((await submission.send(event, 'clock.add', { noteId, name })).ok) name = '';
  }
</script>

{#if page.current}
  <div class="facts">
    <div class="stack">
      <Field label={t.want[kind]} secret>
        <SavedText
          multiline
          class="story"
          value={note.want}
          to={slot('note.update', { id: noteId }, 'want')}
        />
      </Field>
      <div class="stack clocks" role="group" aria-label={t.clocks}>
        <span class="eyebrow">{t.clocks}</span>
        {#each page.current.clocks as clock (clock.id)}<ClockFields {clock} {here} />{/each}
        <form class="row" onsubmit={addClock}>
          <input class="grow clip" bind:value={name} aria-label={t.addClock} placeholder={t.addClock} />
          <IconButton icon={Plus} type="submit" label={t.join} />
        </form>
        <ProblemText problem={submission.problem} />
      </div>
    </div>
    <People {noteId} {kind} people={page.current.people} />
    <div class="whole"><Relations of={{ kind: 'note', id: noteId }} worldId={note.worldId} /></div>
  </div>
{/if}

<style>
  .facts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px 24px;
    margin-top: 12px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }

  .facts > .stack {
    gap: 14px;
  }

  .clocks {
    gap: 4px;
  }

  .whole {
    grid-column: 1 / -1;
  }

  @container (width > 520px) {
    .facts {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
