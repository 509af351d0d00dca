<script lang="ts">
  import { worldsText } from '@shared/messages/worlds';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Empty from '../ui/Empty.svelte';

  const t = $derived(worldsText[screen.lang]);
</script>

<Empty text={t.missing}><a class="button" href={hrefOf('worlds')}>{t.log}</a></Empty>
