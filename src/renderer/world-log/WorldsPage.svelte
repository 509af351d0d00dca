<script lang="ts">
  import { route } from '../app/route.svelte';
  import InventionPage from '../invention/InventionPage.svelte';
  import StayPage from '../stays/StayPage.svelte';
  import WorldList from './WorldList.svelte';
  import WorldLog from './WorldLog.svelte';
  import WorldPage from './WorldPage.svelte';

  const stayId = $derived(route.rest[0] === 'stay' ? Number(route.rest[1]) : 0);
  const inventing = $derived(route.rest[0] === 'invent');
  const worldId = $derived(Number(route.rest[0]));

  /** A link that leads here goes with the page that it was on, and would leave the focus nowhere. */
  function catchFocus(page: HTMLElement): void {
    if (document.activeElement === document.body) page.focus();
  }
</script>

<div class="worlds">
  <WorldList {worldId} {inventing} atLog={!stayId && !worldId && !inventing} />
  {#key route.rest.join()}
    <div class="page" tabindex="-1" {@attach catchFocus}>
      {#if inventing}<InventionPage />{:else if stayId}<StayPage id={stayId} />{:else if worldId}<WorldPage
          id={worldId}
        />{:else}<WorldLog />{/if}
    </div>
  {/key}
</div>

<style>
  .worlds {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(13rem, 19vw, 17rem) minmax(0, 1fr);
    gap: var(--gap);
  }

  .page {
    position: relative;
    overflow-y: auto;
    border-radius: var(--radius-leaf);
    outline: 0;
    background: var(--leaf);
    container-type: inline-size;
  }
</style>
