<script lang="ts">
  import { untrack } from 'svelte';
  import ArrowLeft from '~icons/arrow-left.svelte';
  import X from '~icons/x.svelte';
  import { shellText } from '@shared/messages/shell';
  import { provideActions } from '../app/actions.svelte';
  import { settled } from '../app/bridge.svelte';
  import { keyName } from '../app/keys';
  import { closeLookup, lookup, type Visit } from '../app/lookup.svelte';
  import { followLink, goTo } from '../app/places';
  import type { Page } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Boundary from '../ui/Boundary.svelte';
  import { keepFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Key from '../ui/Key.svelte';
  import LookupContent from './LookupContent.svelte';
  import { lookupText } from './lookup-words';

  // No modal dialog: the journal, the command bar and the roll panel stay at hand.

  const t = $derived(lookupText[screen.lang]);
  const visit = $derived(lookup.visits.at(-1));
  const canGoBack = $derived(lookup.visits.length > 1);
  const backKey = 'Backspace';

  function back(): void {
    lookup.visits.pop();
  }

  function leave({ place }: Visit): void {
    const [page, ...rest] = place.split('/');
    goTo(page as Page, ...rest);
  }

  /** Last of all: a field, a menu, a dialog or the roll panel may have its own use for the key. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    if (!document.querySelector(':modal, [role=menu]')) closeLookup();
  }

  function onclick(event: MouseEvent): void {
    const link = (event.target as Element).closest('a');
    if (link && !event.defaultPrevented) followLink(event, link);
  }

  function arrive(body: HTMLElement, { scrolled }: Visit): void {
    body.focus();
    if (scrolled > 0) void settled().then(() => (body.scrollTop = scrolled));
  }

  provideActions(() => [
    {
      id: 'lookup.back',
      label: t.back,
      group: t.title,
      keys: [backKey, 'alt+ArrowLeft'],
      disabled: !canGoBack,
      run: back,
    },
  ]);
</script>

<svelte:window {onkeydown} />

<div class="floating lookup" role="dialog" aria-label={t.title} {@attach keepFocus}>
  <div class="row head">
    <button
      type="button"
      class="button quiet"
      title={keyName(backKey, screen.lang)}
      disabled={!canGoBack}
      data-repeats
      onclick={back}
    >
      <ArrowLeft size={14} />{t.back}
    </button>
    <span class="grow"></span>
    <button type="button" class="button quiet" onclick={() => visit && leave(visit)}>{t.page}</button>
    <span class="dim"><Key chord="Escape" /></span>
    <IconButton icon={X} label={shellText[screen.lang].close} onclick={closeLookup} />
  </div>
  {#each lookup.visits.slice(-1) as shown (shown)}
    <div
      class="body"
      role="presentation"
      tabindex="-1"
      {onclick}
      onscroll={({ currentTarget }) => (shown.scrolled = currentTarget.scrollTop)}
      {@attach (body) => untrack(() => arrive(body, shown))}
    >
      <Boundary><LookupContent place={shown.place} /></Boundary>
    </div>
  {/each}
</div>

<style>
  /* It leaves the Table's right column in view, where the journal shows what is rolled. */
  .lookup {
    position: absolute;
    z-index: 9;
    inset: 0 calc(var(--side-width) + var(--gap)) 0 0;
    display: flex;
    flex-direction: column;
  }

  .head {
    padding: 6px 8px;
    border-bottom: 1px solid var(--line);
  }

  .body {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 12px 16px 16px;
    overflow-y: auto;
    outline: 0;
    container-type: inline-size;
  }
</style>
