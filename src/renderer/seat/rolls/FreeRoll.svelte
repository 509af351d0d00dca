<script lang="ts" module>
  export interface Chosen {
    title: string;
    score?: string;
    skill?: string;
    focus?: string;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { signed } from '@shared/language/format';
  import type { PhoneReply } from '@shared/phones';
  import { gameTraits } from '@shared/rules/traits';
  import type { Chances } from '@main/campaign/seats/rolls';
  import type { OwnSheet } from '@main/campaign/seats/sheet';
  import { screen } from '../../app/screen.svelte';
  import Drawer from '../Drawer.svelte';
  import { link } from '../link.svelte';
  import { seatText } from '../words';
  import Test from './Test.svelte';

  interface Props {
    chosen: Chosen;
    sheet: OwnSheet;
    onclose: () => void;
    onrolled: () => void;
  }

  /** A roll that the player makes from their sheet, unasked. */
  let { chosen, sheet, onclose, onrolled }: Props = $props();

  const t = $derived(seatText[screen.lang].roll);
  const edges = ['none', 'advantage', 'disadvantage'] as const;

  let score = $state(untrack(() => chosen.score));
  let difficulty = $state<string | number>();
  let edge = $state<(typeof edges)[number]>('none');
  let preview = $state.raw<PhoneReply<Chances> | null>(null);

  const request = $derived({
    score,
    difficulty,
    skill: chosen.skill,
    focus: chosen.focus,
    advantage: edge === 'advantage',
    disadvantage: edge === 'disadvantage',
  });

  // Again when the sheet changes, and when the table is back.
  $effect(() => {
    if (link.status !== 'live' || !sheet.rollTicket) return;
    void link.ask('seat.preview', { request }).then((reply) => (preview = reply ?? preview));
  });

  async function roll(given: { dice?: string; bone: boolean }): Promise<boolean> {
    const done = await link.act('seat.roll', sheet.rollTicket, { ...given, request });
    if (done) onrolled();
    return done;
  }
</script>

<Drawer title={chosen.title} {onclose}>
  <div class="choices">
    {#if chosen.skill}
      <label class="stack">
        <span class="small dim">{t.score}</span>
        <select bind:value={score}>
          <option value={undefined}>{t.usual}</option>
          {#each sheet.scores as { id, name } (id)}<option value={id}>{name[screen.lang]}</option>{/each}
        </select>
      </label>
    {/if}
    <label class="stack">
      <span class="small dim">{t.difficulty}</span>
      <select bind:value={difficulty}>
        <option value={undefined}>{t.none}</option>
        {#each sheet.difficulties as { value, name, modifier } (value)}
          <option {value}>{name?.[screen.lang]} {signed(modifier)}</option>
        {/each}
      </select>
    </label>
    {#if gameTraits[sheet.game].bones}
      <label class="stack">
        <span class="small dim">{t.edge}</span>
        <select bind:value={edge}>
          {#each edges as each (each)}<option value={each}>{t.edges[each]}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if preview?.ok}
    <Test chances={preview.value} named onroll={roll} />
  {:else if preview}
    <p class="bad" role="alert">{preview.text[screen.lang]}</p>
  {/if}
</Drawer>
