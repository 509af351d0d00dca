<script lang="ts">
  import { wordOdds } from '@shared/messages/rolls';
  import type { Odds } from '@shared/rules/rolls';
  import { screen } from '../app/screen.svelte';

  let { odds, brief = false }: { odds: Odds; brief?: boolean } = $props();

  const [main, ...others] = $derived(wordOdds(odds, screen.lang));
</script>

<span class="dim odds">
  <strong class="good figure">{main?.[0]}</strong>
  {[main?.[1], ...(brief ? [] : others.map((words) => words.join(' ')))].join(' · ')}
</span>
