<script lang="ts">
  import { provideActions } from '../app/actions.svelte';
  import { drafts, keepRefused } from '../app/drafts/drafts';
  import { draftsText } from '../app/drafts/words';
  import { screen } from '../app/screen.svelte';
  import RefusedDrafts from '../ui/saved/RefusedDrafts.svelte';

  const t = $derived(draftsText[screen.lang]);
  const refused = $derived(drafts.refused);
  const none = $derived(refused.length === 0);

  $effect(() => keepRefused(none ? [] : refused));

  provideActions(() => {
    const latest = refused.at(-1);
    if (!latest) return [];
    return [
      { id: 'drafts.retry', label: t.retryAll, run: () => refused.map(({ id }) => drafts.send(id)) },
      { id: 'drafts.discard', label: t.discardLatest(latest.label), run: () => drafts.discard(latest.id) },
    ].map((action) => ({ ...action, group: t.notSaved }));
  });

  // A browser keeps them by address, and the next start may have another.
  function onbeforeunload(event: Event): void {
    const waiting = refused.some(({ stage }) => stage === 'refused');
    if (waiting && screen.workspace?.host === 'browser') event.preventDefault();
  }
</script>

<svelte:window {onbeforeunload} />

<RefusedDrafts />
