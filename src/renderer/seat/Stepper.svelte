<script lang="ts">
  import { signed } from '@shared/language/format';
  import { screen } from '../app/screen.svelte';
  import { seatText } from './words';

  interface Props {
    name: string;
    value: number;
    least?: number;
    most: number;
    /** What comes on top. */
    extra?: number;
    onstep: (by: 1 | -1) => void;
  }

  let { name, value, least = 0, most, extra = 0, onstep }: Props = $props();

  const t = $derived(seatText[screen.lang].fight);
</script>

<div class="row" role="group" aria-label={name}>
  <span class="grow">
    {name}
    {#if extra}<span class="small dim">{signed(extra)}</span>{/if}
  </span>
  <button
    type="button"
    class="button"
    aria-label={t.fewer(name)}
    disabled={value <= least}
    onclick={() => onstep(-1)}
  >
    −
  </button>
  <output class="figure large">{value}</output>
  <button
    type="button"
    class="button"
    aria-label={t.more(name)}
    disabled={value >= most}
    onclick={() => onstep(1)}
  >
    +
  </button>
</div>

<style>
  button {
    width: 48px;
  }

  output {
    min-width: 2.2rem;
    text-align: center;
  }
</style>
