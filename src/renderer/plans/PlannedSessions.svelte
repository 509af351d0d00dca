<script lang="ts">
  import Plus from '~icons/plus.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import ComingPlans from './ComingPlans.svelte';
  import { plansText } from './words';
  import { createPlan } from './writing.svelte';

  // For the Sessions page, above those that were played.
  const t = $derived(plansText[screen.lang]);
  const coming = live('plan.coming');
</script>

<div class="stack">
  {#if coming.current?.length}
    <h3 class="eyebrow">{t.coming}</h3>
    <ComingPlans plans={coming.current} />
  {/if}
  <button type="button" class="button" onclick={createPlan}><Plus size={14} />{t.create}</button>
</div>

<style>
  div {
    flex: none;
    gap: 4px;
    margin-bottom: 10px;
  }
</style>
