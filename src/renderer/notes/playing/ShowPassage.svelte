<script lang="ts">
  import MonitorUp from '~icons/monitor-up.svelte';
  import type { Input } from '@main/api';
  import { screen } from '../../app/screen.svelte';
  import { showPassage } from '../../display/show';
  import { playingText } from './words';

  let { at }: { at: () => Input<'display.showPassage'> } = $props();

  const t = $derived(playingText[screen.lang]);
</script>

<button type="button" class="button" title={t.showPassage} onclick={() => showPassage(at())}>
  <MonitorUp size={14} />{t.show}
</button>
