<script lang="ts">
  import { joined } from '@shared/journal/description';
  import { screen } from '../../app/screen.svelte';
  import { link } from '../link.svelte';
  import { seatText } from '../words';
  import Keypad, { type Wanted } from './Keypad.svelte';

  interface Props {
    /** By default, a percentile pair. */
    wanted?: Wanted;
    /** Beside the word “Roll”. */
    figure?: string;
    /** With nothing typed, the app rolls. */
    onroll: (typed?: string) => Promise<boolean>;
  }

  /** Every roll is either the app's or their own dice. */
  let { wanted, figure, onroll }: Props = $props();

  const t = $derived(seatText[screen.lang].roll);
  /** In milliseconds. These may appear under a thumb that was tapping the last roll's. */
  const settling = 400;

  let typing = $state(false);
  let settled = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (settled = true), settling);
    return () => clearTimeout(timer);
  });
</script>

<div class="choices">
  <button type="button" class="button" disabled={!link.ready} onclick={() => (typing = true)}>
    {t.ownDice}
  </button>
  <button type="button" class="button primary" disabled={!link.ready || !settled} onclick={() => onroll()}>
    {joined([t.roll, figure])}
  </button>
</div>
{#if typing}
  <Keypad wanted={wanted ?? { as: 'pair', title: t.pair }} onsend={onroll} onclose={() => (typing = false)} />
{/if}
