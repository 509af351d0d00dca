<script lang="ts">
  import { link } from './link.svelte';

  /** For what a pocket should not do, and only the GM can undo. */
  let { label, sure, run }: { label: string; sure: string; run: () => unknown } = $props();

  let armed = $state(false);

  $effect(() => {
    if (!armed) return undefined;
    const timer = setTimeout(() => (armed = false), 4000);
    return () => clearTimeout(timer);
  });

  function onclick(): void {
    if (armed) run();
    armed = !armed;
  }
</script>

<button type="button" class={['button', { primary: armed }]} disabled={!link.ready} {onclick}>
  {armed ? sure : label}
</button>
