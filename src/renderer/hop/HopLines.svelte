<script lang="ts">
  import type { Fate, HopLine } from '@shared/campaign/worlds';
  import { screen } from '../app/screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { hopText } from '../worlds/hop-words';

  interface Props {
    lines: (HopLine & { fate: Fate })[];
    /** Words the count of those that simply come along, which are folded away. */
    alsoKept: (count: number) => string;
    onfate: (key: string, fate: Fate) => void;
  }

  let { lines, alsoKept, onfate }: Props = $props();

  const t = $derived(hopText[screen.lang]);
  const routine = $derived(lines.filter((line) => line.routine));
</script>

{#snippet review(shown: Props['lines'])}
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

{#if lines.length > routine.length}{@render review(lines.filter((line) => !line.routine))}{/if}
{#if routine.length > 0}
  <details>
    <summary class="small dim">
      {lines.length > routine.length ? alsoKept(routine.length) : t.allKept}
    </summary>
    {@render review(routine)}
  </details>
{/if}

<style>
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
