<script lang="ts" module>
  /** What is to be typed: a percentile pair, so many d10, or one number. */
  export type Wanted = { title: string } & ({ as: 'pair' } | { as: 'd10'; count: number } | { as: 'number' });
</script>

<script lang="ts">
  import { screen } from '../../app/screen.svelte';
  import Drawer from '../Drawer.svelte';
  import { link } from '../link.svelte';
  import { seatText } from '../words';

  interface Props {
    wanted: Wanted;
    /** The faces, parted by spaces, or the number. Gives whether it was taken. */
    onsend: (typed: string) => Promise<boolean>;
    onclose: () => void;
  }

  let { wanted, onsend, onclose }: Props = $props();

  const t = $derived(seatText[screen.lang].roll);
  const most = $derived(wanted.as === 'd10' ? wanted.count : wanted.as === 'pair' ? 2 : 3);
  const last = $derived(wanted.as === 'd10' ? 10 : 0);

  let keys = $state<number[]>([]);

  const whole = $derived(wanted.as === 'number' ? keys.length > 0 : keys.length === most);
  const boxes = $derived(
    wanted.as === 'number' ? [keys.join('')] : Array.from({ length: most }, (_, at) => keys[at]),
  );

  async function send(): Promise<void> {
    if (await onsend(keys.join(wanted.as === 'number' ? '' : ' '))) onclose();
  }
</script>

{#snippet key(face: number)}
  <button type="button" class="button figure" disabled={keys.length >= most} onclick={() => keys.push(face)}>
    {face}
  </button>
{/snippet}

<Drawer title={wanted.title} {onclose}>
  <output class="row wrap figure">
    {#each boxes as face, at (at)}<span>{face}</span>{/each}
  </output>
  <div class="keys">
    {#each [1, 2, 3, 4, 5, 6, 7, 8, 9] as face (face)}{@render key(face)}{/each}
    <button type="button" class="button" disabled={keys.length === 0} onclick={() => keys.pop()}>
      {t.erase}
    </button>
    {@render key(last)}
    <button type="button" class="button primary" disabled={!whole || !link.ready} onclick={send}>
      {t.send}
    </button>
  </div>
</Drawer>

<style>
  output {
    justify-content: center;
    font-size: 1.75rem;
  }

  span {
    display: grid;
    place-items: center;
    min-width: 56px;
    height: 56px;
    padding: 0 8px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--ground);
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--gap);
  }

  .keys .button.figure {
    height: 54px;
    font-size: 1.25rem;
  }
</style>
