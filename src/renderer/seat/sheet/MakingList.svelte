<script lang="ts">
  import X from '~icons/x.svelte';
  import type { Making, SheetChange } from '@main/campaign/seats/making';
  import type { OwnSheet } from '@main/campaign/seats/sheet';
  import { screen } from '../../app/screen.svelte';
  import { seatText } from '../words';

  interface Props {
    list: Extract<SheetChange, { what: 'add' }>['list'];
    sheet: OwnSheet;
    making: Making;
    edit: (change: SheetChange) => Promise<boolean>;
  }

  let { list, sheet, making, edit }: Props = $props();

  const { making: t, sheet: words, roll } = $derived(seatText[screen.lang]);
  const title = $derived(words.lists[list]);
  const example = $derived(list === 'weapons' || list === 'armour' ? t.examples[sheet.game][list] : '');

  let name = $state('');
  let score = $state<string>();
  let bonus = $state(5);
  /** Or a second tap before the reply would add it twice. */
  let adding = false;

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (adding) return;
    adding = true;
    if (await edit({ what: 'add', list, name, ...(list === 'talents' && { score, bonus }) })) name = '';
    adding = false;
  }
</script>

<section class="stack" aria-label={title}>
  <h2 class="eyebrow">{title}</h2>
  {#each sheet[list] as line, index (index)}
    <p class="row">
      <span class="grow">{line.name}</span>
      {#if 'figure' in line}<span class="figure">{line.figure}</span>{/if}
      {#if list !== 'gear' || index < making.gearLines}
        <button
          type="button"
          class="button quiet"
          aria-label={t.remove(line.name)}
          onclick={() => edit({ what: 'remove', list, index, name: line.name })}
        >
          <X size={20} />
        </button>
      {/if}
    </p>
  {/each}
  <form class="row wrap" onsubmit={add}>
    <input
      class={list === 'talents' ? 'wide' : 'grow'}
      aria-label={t.addTo(title)}
      placeholder={example}
      maxlength="200"
      required
      bind:value={name}
    />
    {#if list === 'talents'}
      <select class="grow" aria-label={roll.score} bind:value={score}>
        {#each making.scores as { id, name } (id)}<option value={id}>{name[screen.lang]}</option>{/each}
      </select>
      <input type="number" aria-label={t.bonus} min="-99" max="99" required bind:value={bonus} />
    {/if}
    <button type="submit" class="button">{t.add}</button>
  </form>
</section>

<style>
  .quiet,
  [type='number'] {
    width: 60px;
  }

  .wide {
    width: 100%;
  }
</style>
