<script lang="ts">
  import type { Fate } from '@shared/campaign/worlds';
  import { numeral } from '@shared/language/format';
  import type { Value } from '@main/api';
  import { screen } from '../app/screen.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { hopText } from '../worlds/hop-words';

  type Review = Value<'hop.preview'>['travellers'][number];

  interface Props {
    traveller: Review;
    ontravel: (travels: boolean) => void;
    onfate: (key: string, fate: Fate) => void;
  }

  let { traveller, ontravel, onfate }: Props = $props();

  const t = $derived(hopText[screen.lang]);
  const { name, portrait, colour, dead, travels, lines, experience, dream } = $derived(traveller);
  const routine = $derived(lines.filter((line) => line.routine));
</script>

{#snippet review(shown: Review['lines'])}
  <ul>
    {#each shown as line (line.key)}
      {const words = $derived(t.fates(line.points ?? 0))}
      <li class="row">
        <span class="kind small dim">{t.kinds[line.kind]}</span>
        <span class={['grow', { secret: line.secret }]}>
          {line.name[screen.lang]}
          {#if line.level}<span class="small dim">{t.level(line.level)}</span>{/if}
          {#if line.secret}<span class="chip secret">{t.gmOnly}</span>{/if}
        </span>
        <Segmented
          label={line.name[screen.lang]}
          options={line.fates.map((value) => ({ value, label: words[value] }))}
          bind:value={() => line.fate, (fate) => onfate(line.key, fate)}
        />
      </li>
    {/each}
  </ul>
{/snippet}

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
  {#if lines.length > routine.length}{@render review(lines.filter((line) => !line.routine))}{/if}
  {#if routine.length > 0}
    <details>
      <summary class="small dim">
        {lines.length > routine.length ? t.alsoKept(routine.length) : t.allKept}
      </summary>
      {@render review(routine)}
    </details>
  {/if}
</div>

<style>
  .traveller {
    padding: 7px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius-leaf);
  }

  .figure:not(.bad) {
    color: var(--ink);
  }

  li,
  summary {
    margin-top: 4px;
    overflow-wrap: anywhere;
  }

  summary {
    width: fit-content;
    cursor: pointer;
  }

  .kind {
    flex: 0 0 5.25rem;
  }
</style>
