<script lang="ts">
  import type { DialogProps } from '../app/dialogs.svelte';
  import { screen } from '../app/screen.svelte';
  import { displayText } from '../display/words';
  import Dialog from '../ui/Dialog.svelte';
  import Library from './Library.svelte';

  let { onclose }: DialogProps = $props();
</script>

<Dialog title={displayText[screen.lang].library} width="56rem" {onclose}>
  <Library worldId={screen.setting.worldId} />
</Dialog>
