<script lang="ts" module>
  import type { Target } from '@main/campaign/seats/fighter';

  /** A choice is kept by name and place, since tickets change and the list may too. */
  export interface Picked {
    name: string;
    place: number;
  }

  export function targetIn(targets: Target[], picked: Picked | null): Target | undefined {
    if (!picked) return targets.find(({ chosen }) => chosen) ?? targets.find(({ ally }) => !ally);
    const same = targets[picked.place];
    return same?.name === picked.name ? same : targets.find(({ name }) => name === picked.name);
  }
</script>

<script lang="ts">
  import { screen } from '../../app/screen.svelte';
  import { stageText } from '../../display/words';
  import { seatText } from '../words';

  let { targets, picked = $bindable() }: { targets: Target[]; picked: Picked | null } = $props();

  const t = $derived(seatText[screen.lang].fight);
  const current = $derived(targetIn(targets, picked));

  let alliesToo = $state(false);

  const isListed = (target: Target): boolean => !target.ally || alliesToo || target === current;
</script>

<div class="stack" role="group" aria-label={t.target}>
  {#each targets as target, place (place)}
    {#if isListed(target)}
      <button
        type="button"
        class="tile"
        aria-pressed={target === current}
        onclick={() => (picked = { name: target.name, place })}
      >
        <span class="grow">{target.name}</span>
        <span class={target.health === 'badlyHurt' ? 'bad' : 'dim'}>
          {stageText[screen.lang].health[target.health]}
        </span>
      </button>
    {/if}
  {/each}
  {#if !targets.every(isListed)}
    <button type="button" class="small dim allies" onclick={() => (alliesToo = true)}>{t.allies}</button>
  {/if}
</div>

<style>
  .allies {
    min-height: 44px;
    margin: -8px 0;
    text-align: right;
  }
</style>
