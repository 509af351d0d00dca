<script lang="ts">
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Empty from '../ui/Empty.svelte';
  import { worldsText } from './words';

  const t = $derived(worldsText[screen.lang]);
</script>

<Empty text={t.missing}><a class="button" href={hrefOf('worlds')}>{t.log}</a></Empty>
