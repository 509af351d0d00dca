<script lang="ts">
  import type { Forecast } from '@shared/campaign/forecast';
  import { forecastWords } from '@shared/messages/forecast';
  import { screen } from '../app/screen.svelte';

  let { word }: { word: Forecast['word'] } = $props();
  const colours = { easy: 'green', fair: 'ink', dangerous: 'gold', deadly: 'red', stalemate: 'ink' };
</script>

<span style:color="var(--{colours[word]})">{forecastWords[screen.lang].words[word]}</span>
