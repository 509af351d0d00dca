<script lang="ts">
  import MoveRight from '~icons/move-right.svelte';
  import { joined } from '@shared/journal/description';
  import type { Lang } from '@shared/language/lang';
  import type { PublicCombatant } from '@main/campaign/fights/public-fight';
  import Avatar from '../ui/Avatar.svelte';
  import { stageText } from './words';

  let { order, lang }: { order: PublicCombatant[]; lang: Lang } = $props();

  const t = $derived(stageText[lang]);
  const tones = { unhurt: 'good', hurt: '', badlyHurt: 'bad', down: 'bad' };
</script>

<ol aria-label={t.order}>
  {#each order as { name, portrait, colour, footing, health, points, states, target, up, next }, index (index)}
    {const remarks = $derived(joined([t.footing[footing], ...states.map((state) => state[lang])]))}
    {const out = $derived(health === 'down' || footing === 'fled' || footing === 'surrendered')}
    {const foe = $derived(order[target ?? -1])}
    <li class={{ out }} aria-current={up || undefined}>
      <Avatar {name} {portrait} {colour} size="2.1em" />
      <div class="grow">
        <p class="name clip">{name}</p>
        {#if foe ?? remarks}
          <p class="row under">
            {#if remarks}<span class="remarks clip">{remarks}</span>{/if}
            {#if foe}
              <MoveRight size={24} /><span class="visually-hidden">{t.attacks}</span>
              <span class="clip">{foe.name}</span>
            {/if}
          </p>
        {/if}
      </div>
      {#if up || next}<span class="turn">{up ? t.up : t.next}</span>{/if}
      <span class={['health', tones[health]]}>
        {points && health !== 'down' ? `${points.current} / ${points.max}` : t.health[health]}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.22em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 2.75em;
    padding: 0.15em 0.8em 0.15em 0.4em;
    border: 0.08em solid transparent;
    border-radius: 0.45em;
    background: var(--glass);
  }

  li[aria-current] {
    border-color: var(--gold);
    background: color-mix(in srgb, var(--gold) 24%, #181511);
  }

  .name {
    font: 600 1.3em / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }

  .under {
    gap: 0.4em;
    font-size: 0.78em;
    line-height: 1.2;
  }

  .under > :global(svg) {
    width: 1.1em;
    height: 1.1em;
    color: var(--red);
  }

  .remarks {
    color: var(--gold);
  }

  .out .name {
    color: var(--dim);
    text-decoration: line-through 0.04em;
  }

  .turn {
    padding: 0.12em 0.7em;
    border: 0.08em solid var(--gold);
    border-radius: 1em;
    color: var(--gold);
    font-size: 0.85em;
    font-weight: 650;
    white-space: nowrap;
  }

  [aria-current] .turn {
    background: var(--gold);
    color: var(--on-gold);
  }

  .health {
    min-width: var(--health-width, 6.2em);
    font-variant-numeric: tabular-nums;
    font-weight: 550;
    text-align: right;
    white-space: nowrap;
  }
</style>
