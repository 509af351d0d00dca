<script lang="ts">
  import type { Fate } from '@shared/campaign/worlds';
  import { numeral } from '@shared/language/format';
  import type { Value } from '@main/api';
  import { screen } from '../app/screen.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import { hopText } from '../worlds/hop-words';
  import HopLines from './HopLines.svelte';

  type Review = Value<'hop.preview'>['travellers'][number];

  interface Props {
    traveller: Review;
    ontravel: (travels: boolean) => void;
    onfate: (key: string, fate: Fate) => void;
  }

  let { traveller, ontravel, onfate }: Props = $props();

  const t = $derived(hopText[screen.lang]);
  const { name, portrait, colour, dead, travels, lines, experience, dream } = $derived(traveller);
</script>

<div class="traveller" role="group" aria-label={name}>
  <div class="row">
    <label class="row grow">
      <input type="checkbox" aria-label={t.travels(name)} bind:checked={() => travels, ontravel} />
      <Avatar {name} {portrait} {colour} size={26} />
      <strong class="clip">{name}</strong>
      {#if dead}<span class="chip dim">{t.dead}</span>{/if}
    </label>
    {#if travels}
      <span class="small dim">{t.experience} <span class="figure">{experience}</span></span>
      <span class="small dim">
        {t.dream}
        <span class={['figure', { bad: dream.after < 0 }]}>
          {dream.before}{dream.after === dream.before ? '' : ` → ${numeral(dream.after)}`}
        </span>
      </span>
    {:else}
      <span class="small dim">{t.staysBehind}</span>
    {/if}
  </div>
  <HopLines {lines} alsoKept={t.alsoKept} {onfate} />
</div>

<style>
  .figure:not(.bad) {
    color: var(--ink);
  }
</style>
