<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  const { data, size } = $derived(encode(text, { ecc: 'M', border: 3 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg role="img" aria-label={label} viewBox="0 0 {size} {size}" shape-rendering="crispEdges">
  <path d={squares} />
</svg>

<style>
  /* Dark on light in either theme, as cameras expect. */
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
  }
</style>
