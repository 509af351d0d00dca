<script lang="ts">
  import { sessionText } from '@shared/messages/sessions';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import PlannedSessions from '../plans/PlannedSessions.svelte';
  import { enterPastSession } from '../session-end/actions';
  import Empty from '../ui/Empty.svelte';
  import { releaseFocus } from '../ui/focus';
  import Leaf from '../ui/Leaf.svelte';
  import SessionJournal from './SessionJournal.svelte';
  import SessionList from './SessionList.svelte';
  import SessionSheet from './SessionSheet.svelte';

  const t = $derived(sessionText[screen.lang]);
  const [askedId, soughtId] = $derived(
    route.rest.map((id) => (/^[1-9]\d{0,9}$/.test(id) ? Number(id) : undefined)),
  );
  /** With none asked for, the latest is shown. Once the GM is in it, a new date or number must not choose another. */
  let heldId = $state<number>();
  const found = live('session.get', () => ({ id: askedId ?? heldId }));
  const session = $derived(found.current);

  function start(): void {
    // The button is about to go.
    releaseFocus();
    void act('session.start', {});
  }
</script>

{#if session}
  <div onfocusin={() => (heldId = askedId ? undefined : session.id)}>
    <SessionList chosenId={session.id} />
    {#key session.id}<SessionSheet {session} />{/key}
    <SessionJournal sessionId={session.id} {soughtId} />
  </div>
{:else if session === null}
  <Leaf title={t.title}>
    <Empty text={t.empty}>
      <button type="button" class="button primary" onclick={start}>{t.start}</button>
      <button type="button" class="button" onclick={enterPastSession}>{t.addPast}</button>
    </Empty>
    <div class="planned"><PlannedSessions /></div>
  </Leaf>
{/if}

<style>
  .planned {
    width: 18rem;
    margin: 0 auto auto;
  }

  div:not(.planned) {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(270px, 23vw, 380px) minmax(0, 1fr) clamp(260px, 29vw, 560px);
    gap: var(--gap);
  }
</style>
