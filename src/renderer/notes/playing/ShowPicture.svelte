<script lang="ts">
  import MonitorUp from '~icons/monitor-up.svelte';
  import { screen } from '../../app/screen.svelte';
  import { showToPlayers } from '../../display/show';
  import { playingText } from './words';

  let { id }: { id: number } = $props();
</script>

<button type="button" class="button" onclick={() => showToPlayers({ kind: 'picture', id })}>
  <MonitorUp size={14} />{playingText[screen.lang].show}
</button>
