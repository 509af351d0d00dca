<script lang="ts">
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { openTime, passAnHour } from './actions';
  import { timeText } from './words';

  const t = $derived(timeText[screen.lang]);
  const time = live('time.get');
</script>

<!-- One button in both states, so that it keeps the focus once time has been set. -->
{#if time.current !== undefined}
  <button
    type="button"
    class={['button', { quiet: !time.current }]}
    title={time.current ? t.passHour : t.set}
    data-repeats={time.current ? true : undefined}
    onclick={time.current ? passAnHour : openTime}
  >
    {time.current ? t.oneHour : t.start}
  </button>
{/if}
