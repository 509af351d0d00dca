<script lang="ts">
  import MoveRight from '~icons/move-right.svelte';
  import type { Lang } from '@shared/language/lang';
  import type { PublicCombatant } from '@main/campaign/fights/public-fight';
  import StageFace from './StageFace.svelte';
  import { stageText } from './words';

  /** Whoever is up, and whom they attack, as large as the turn order leaves room for. */
  let { order, lang }: { order: PublicCombatant[]; lang: Lang } = $props();

  const size = 'clamp(2em, 100cqh - 2em, 8em)';
  const t = $derived(stageText[lang]);
  const attacker = $derived(order.find(({ up }) => up));
  const target = $derived(order[attacker?.target ?? -1]);
</script>

<div class="clash" role="group" aria-label={t.clash}>
  {#if attacker}<StageFace who={attacker} {size} />{/if}
  {#if target}
    <p class="kicker"><MoveRight size={48} />{t.attacks}</p>
    <StageFace who={target} {size} />
  {/if}
</div>

<style>
  .clash {
    display: flex;
    flex: 1 0 4.4em;
    align-items: center;
    justify-content: center;
    container-type: size;
  }

  p {
    display: grid;
    flex: none;
    justify-items: center;
    padding-bottom: 1.5em;
  }

  p > :global(svg) {
    width: 2.8em;
    height: 2.8em;
  }
</style>
