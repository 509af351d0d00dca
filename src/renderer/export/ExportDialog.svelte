<script lang="ts">
  import type { Scope } from '@shared/exports';
  import type { DialogProps } from '../app/dialogs.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { scope, onclose }: DialogProps & { scope: Scope } = $props();
</script>

<Dialog title="Export" {onclose}>{scope.kind}</Dialog>
