<script lang="ts">
  import { gameNames, games, type Game } from '@shared/rules/games';
  import { screen } from '../app/screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { hopText } from './hop-words';

  let { game = $bindable() }: { game: Game } = $props();

  const options = games.map((value) => ({ value, label: gameNames[value] }));
</script>

<Segmented label={hopText[screen.lang].game} {options} bind:value={game} />
