<script lang="ts">
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import HourButton from '../world-time/HourButton.svelte';
  import { plansText } from './words';

  // What passes between two scenes, with a plan or without.
  const t = $derived(plansText[screen.lang]);
</script>

<button type="button" class="button" title={t.restParty} onclick={() => act('party.rest', {})}>
  {t.rest}
</button>
<HourButton />
