<script lang="ts">
  import { keyName } from '../app/keys';
  import { screen } from '../app/screen.svelte';

  let { chord }: { chord: string } = $props();
</script>

<!-- A hint for the eyes: it would only clutter the name that a screen reader gives its button. -->
<kbd aria-hidden="true">{keyName(chord, screen.lang)}</kbd>
