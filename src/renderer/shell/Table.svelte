<script lang="ts">
  import Asks from '../asks/Asks.svelte';
  import JournalLeaf from '../journal/JournalLeaf.svelte';
  import PinnedNotes from '../notes/PinnedNotes.svelte';
  import MiddleLeaf from '../plans/MiddleLeaf.svelte';
  import Reminders from '../reminders/Reminders.svelte';
  import RosterLeaf from '../roster/RosterLeaf.svelte';
  import LeftOpen from '../sessions/LeftOpen.svelte';
  import Previously from '../sessions/Previously.svelte';
  import TasksLeaf from '../tasks/TasksLeaf.svelte';
  import Boundary from '../ui/Boundary.svelte';

  /** `covered` by the look-up, which leaves the last column in view. */
  let { hidden, covered }: { hidden: boolean; covered: boolean } = $props();

  let pinnedInMiddle = $state(false);
</script>

<div class="table" {hidden}>
  <div class="cast" inert={covered}><Boundary><RosterLeaf /></Boundary></div>
  <div class="now" inert={covered}>
    <Boundary><MiddleLeaf onroom={(room) => (pinnedInMiddle = room)} /></Boundary>
    <Boundary><TasksLeaf /></Boundary>
  </div>
  <div class="side">
    <Boundary><Asks /></Boundary>
    <Boundary><Reminders /></Boundary>
    {#if !pinnedInMiddle}<Boundary><PinnedNotes /></Boundary>{/if}
    <Boundary>
      <JournalLeaf>
        {#snippet notice(session)}<LeftOpen {session} />{/snippet}
        {#snippet previously(session)}<Previously {session} />{/snippet}
      </JournalLeaf>
    </Boundary>
  </div>
</div>

<style>
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(240px, 20vw, 340px) minmax(0, 1fr) var(--side-width);
    gap: var(--gap);
  }

  .cast {
    display: contents;
  }

  .now,
  .side {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
  }

  /* The middle leaf and the tasks share the height by what they have to show; the leaf gives way last. */
  .now > :global(:first-child) {
    flex: 1 1 auto;
    min-height: 150px;
  }

  .now > :global(:last-child) {
    flex: 0 3 auto;
    min-height: 96px;
  }

  @media (height < 700px) {
    .now > :global(:last-child) {
      flex-shrink: 100;
    }
  }

  /* Opened in the middle of a long fight, a task still needs room for its dice. */
  .now > :global(:last-child:has(li.open)) {
    flex-shrink: 0;
    max-height: 68%;
  }

  .side > :global(*) {
    flex: 0 1 auto;
    max-height: 40%;
  }

  .side > :global(:last-child) {
    flex: 1 1 0;
    max-height: none;
  }
</style>
