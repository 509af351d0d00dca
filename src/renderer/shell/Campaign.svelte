<script module lang="ts">
  import { later } from '../ui/later';

  const Lookup = later(() => import('./Lookup.svelte'));
  const pages: Record<Exclude<Page, 'table'>, Component> = {
    characters: later(() => import('../roster/CharactersPage.svelte')),
    worlds: later(() => import('../world-log/WorldsPage.svelte')),
    sessions: later(() => import('../sessions/SessionsPage.svelte')),
    notes: later(() => import('../notes/NotesPage.svelte')),
    rules: later(() => import('../rule-cards/RulesPage.svelte')),
  };
</script>

<script lang="ts">
  import type { Component } from 'svelte';
  import { provideActions, type Action } from '../app/actions.svelte';
  import { dialogs } from '../app/dialogs.svelte';
  import { closeLookup, lookup } from '../app/lookup.svelte';
  import { providePictures, provideSheet } from '../app/places';
  import { route, type Page } from '../app/route.svelte';
  import CommandBar from '../command-bar/CommandBar.svelte';
  import FileDrop from '../import/FileDrop.svelte';
  import { openPictures } from '../library/actions';
  import PictureDrop from '../library/PictureDrop.svelte';
  import Phones from '../phones/Phones.svelte';
  import RollDock from '../rolls/RollDock.svelte';
  import { openSheet } from '../roster/commands';
  import Boundary from '../ui/Boundary.svelte';
  import Header from './Header.svelte';
  import Table from './Table.svelte';

  // What a feature offers on every page is in the `actions.ts` of its folder.
  const features = import.meta.glob<() => Action[]>('../*/actions.ts', { eager: true, import: 'actions' });
  provideActions(() => Object.values(features).flatMap((actions) => actions()));
  provideSheet(openSheet);
  providePictures(openPictures);

  // A dialog is about the campaign that it was opened in.
  $effect(() => () => (dialogs.open = []));

  // The look-up goes with the Table, and with the campaign.
  $effect(() => (route.page === 'table' ? closeLookup : undefined));
  const looking = $derived(lookup.visits.length > 0);
</script>

<div class="campaign">
  <Boundary><Header /></Boundary>
  <main tabindex="-1">
    <!-- Kept alive behind the other pages, with its half-typed dice and its actions. -->
    <Table hidden={route.page !== 'table'} covered={looking} />
    {#if route.page !== 'table'}
      {const Content = $derived(pages[route.page])}
      {#key Content}<Boundary><Content /></Boundary>{/key}
    {/if}
    {#if looking}
      <Lookup />
    {/if}
    <Boundary><RollDock /></Boundary>
  </main>
  <Boundary><CommandBar /></Boundary>
  <Boundary><Phones /></Boundary>
  <FileDrop />
  <PictureDrop />
</div>

<style>
  .campaign {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100vh;
    padding: 0 var(--gap) var(--gap);
  }

  main {
    --side-width: clamp(236px, 23vw, 440px);

    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    margin-bottom: var(--gap);
    outline: 0;
  }
</style>
