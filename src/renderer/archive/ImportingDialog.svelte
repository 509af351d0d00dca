<script lang="ts">
  import { onMount } from 'svelte';
  import { bridge, whileBusy } from '../app/bridge.svelte';
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { dropUpload, uploadFile } from '../app/files/upload';
  import { notify, notifyProblem } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { archiveText } from './words';

  let { file, onclose }: DialogProps & { file: File } = $props();

  const t = $derived(archiveText[screen.lang]);
  let closed = false;
  /** In bytes, while the file is being sent. The import then shows its own progress. */
  let sent = $state<number | null>(null);

  function goOn(bytes: number): boolean {
    sent = bytes;
    return !closed;
  }

  async function run(): Promise<void> {
    const close = onclose;
    const unsubscribe = bridge.subscribe((push) => {
      if (closed && push.type === 'progress') void act('job.cancel', { id: push.job });
    });
    try {
      const upload = await uploadFile(file, goOn);
      sent = null;
      if (!upload.ok) {
        notifyProblem(upload.problem);
        return;
      }
      const path = await act('campaign.importArchive', { upload: upload.value });
      dropUpload(upload.value);
      if (path.ok) notify(t.imported(path.value));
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
  {#if sent}<progress value={sent} max={file.size} aria-label={t.importing(file.name)}></progress>{/if}
</Dialog>

<style>
  progress {
    width: 100%;
    accent-color: var(--gold);
  }
</style>
