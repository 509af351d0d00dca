<script lang="ts">
  import { onMount } from 'svelte';
  import { exportText } from '@shared/messages/export';
  import { safetyText } from '@shared/messages/safety';
  import { bridge, whileBusy } from '../app/bridge.svelte';
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { notify } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { file, onclose }: DialogProps & { file: File } = $props();

  const t = $derived(safetyText[screen.lang]);
  let closed = false;

  async function run(): Promise<void> {
    const close = onclose;
    const unsubscribe = bridge.subscribe((push) => {
      if (closed && push.type === 'progress') void act('job.cancel', { id: push.job });
    });
    try {
      const path = await act('campaign.importArchive', { text: await file.text() });
      if (path.ok) notify(exportText[screen.lang].imported(path.value));
    } finally {
      unsubscribe();
      close();
    }
  }

  onMount(() => {
    void whileBusy(run());
    return () => (closed = true);
  });
</script>

<!-- A dialog, so that nothing is being typed into this campaign when the imported one takes its place. -->
<Dialog title={t.importing(file.name)} {onclose}>
  <p>{t.importingHint}</p>
</Dialog>
