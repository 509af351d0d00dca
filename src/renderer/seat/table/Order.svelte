<script lang="ts">
  import { joined } from '@shared/journal/description';
  import type { PublicCombatant } from '@main/campaign/fights/public-fight';
  import { screen } from '../../app/screen.svelte';
  import { stageText } from '../../display/words';
  import Avatar from '../../ui/Avatar.svelte';

  let { order }: { order: PublicCombatant[] } = $props();

  const t = $derived(stageText[screen.lang]);
</script>

<section class="stack" aria-label={t.order}>
  <h2 class="eyebrow">{t.order}</h2>
  <ol class="stack">
    {#each order as { name, portrait, colour, footing, health, points, states, target, up, next }, index (index)}
      {const aimed = $derived(target === null ? null : order[target]?.name)}
      <li class="tile" aria-current={up ? 'step' : undefined}>
        <Avatar {name} {portrait} {colour} />
        <div class="grow">
          <p class={{ dim: health === 'down' }}>{name}</p>
          <p class="small dim">
            {joined([
              up ? t.up : next && t.next,
              aimed && `→ ${aimed}`,
              t.footing[footing],
              ...states.map((state) => state[screen.lang]),
            ])}
          </p>
        </div>
        <span class={health === 'badlyHurt' || health === 'down' ? 'bad' : 'dim'}>
          {points && health !== 'down' ? `${points.current} / ${points.max}` : t.health[health]}
        </span>
      </li>
    {/each}
  </ol>
</section>

<style>
  ol {
    gap: 4px;
  }
</style>
