<script lang="ts">
  import { screen } from '../app/screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { exportText } from './words';

  let { label, players = $bindable() }: { label: string; players: boolean } = $props();

  const t = $derived(exportText[screen.lang]);
</script>

<Segmented
  {label}
  bind:value={players}
  options={[
    { value: true, label: t.players },
    { value: false, label: t.gm },
  ]}
/>
<p class={['small', players ? 'dim' : 'secret']}>{players ? t.playersHint : t.gmHint}</p>
