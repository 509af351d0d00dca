<script module lang="ts">
  import { later } from '../ui/later';

  const FirstSteps = later(() => import('../first-steps/FirstSteps.svelte'));
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { routeTo } from '@shared/campaign/kinds';
  import type { Value } from '@main/api';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { followLink } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import PinnedNotes from '../notes/PinnedNotes.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import AtHand from './AtHand.svelte';
  import ComingPlans from './ComingPlans.svelte';
  import Downtime from './Downtime.svelte';
  import PartyAtAGlance from './PartyAtAGlance.svelte';
  import { plansText } from './words';
  import { createPlan } from './writing.svelte';

  /** The middle of the Table with neither a fight nor a plan. */
  let { evening, switcher }: { evening: Value<'plan.table'> | undefined; switcher: Snippet } = $props();

  const t = $derived(plansText[screen.lang]);
  const firstSteps = live('firstSteps.get');
  const steps = $derived(firstSteps.current);
  const guiding = $derived(Boolean(steps));
</script>

<Leaf title={t.noPlan}>
  {#snippet heading()}<h2 class="clip">{guiding ? t.firstSteps : evening ? t.noPlan : ''}</h2>{/snippet}
  {#snippet tools()}{@render switcher()}{/snippet}
  {#if evening}
    {const { world, party, coming } = $derived(evening)}
    <div class="stack parts">
      {#if guiding}
        {#if steps}<FirstSteps {steps} onplan={createPlan} />{/if}
      {/if}
      {#if world.premise}
        <p class="story">
          <a
            href="#/{routeTo('world', world.id, null)}"
            onclick={(event) => followLink(event, event.currentTarget)}
          >
            {world.name}
          </a>
          <span class="dim">{world.premise}</span>
        </p>
      {/if}
      {#if !guiding}<PartyAtAGlance {party} /><AtHand {evening} />{/if}
      {#if coming.length > 0}
        <div>
          <h3 class="eyebrow">{t.coming}</h3>
          <ComingPlans plans={coming} />
        </div>
      {/if}
      <div class="pinned"><PinnedNotes /></div>
      {#if coming.length === 0 && !guiding}<p class="story dim invitation">{t.invitation}</p>{/if}
    </div>
  {/if}
  {#snippet footer()}
    {#if evening}
      <div class="row wrap foot">
        {#if evening.party.length > 0}<Downtime />{/if}
        {#if guiding}
          <button type="button" class="button quiet write" onclick={() => act('firstSteps.skip', {})}>
            {t.skipFirstSteps}
          </button>
        {:else}<button type="button" class="button write" onclick={createPlan}>{t.writeOne}</button>{/if}
      </div>
    {/if}
  {/snippet}
</Leaf>

<style>
  .parts {
    flex: 1 0 auto;
    gap: 12px;
  }

  a {
    margin-right: 4px;
    font-weight: 650;
    text-decoration: underline dotted;
  }

  .pinned {
    display: contents;
  }

  .pinned > :global(section) {
    padding: 0;
    overflow: visible;
  }

  .invitation {
    margin-top: auto;
    font-size: 1rem;
    text-align: right;
  }

  .foot {
    gap: 6px;
  }

  .write {
    margin-left: auto;
  }
</style>
