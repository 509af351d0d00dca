<script lang="ts">
  import { untrack } from 'svelte';
  import { provideActions } from '../app/actions.svelte';
  import { contact } from '../app/bridge.svelte';
  import { act } from '../app/call';
  import { drafts } from '../app/drafts/drafts';
  import { live } from '../app/live.svelte';
  import { notify } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import { keepFocus } from '../ui/focus';
  import ProblemText from '../ui/ProblemText.svelte';
  import FileTrouble from './FileTrouble.svelte';
  import { when } from './wording';
  import { safetyText } from './words';

  const t = $derived(safetyText[screen.lang]);
  const status = live('file.status');
  const trouble = $derived(status.current?.trouble);
  const restored = $derived(status.current?.restored);

  $effect(() => {
    if (status.current && !trouble && !contact.lost) untrack(() => drafts.resume());
  });

  async function endRestore(revert: boolean): Promise<void> {
    if ((await act('backup.endRestore', { revert })).ok && revert) notify(t.reverted);
  }

  provideActions(() =>
    restored
      ? [{ id: 'backups.revert', label: t.revert, group: t.backups, run: () => endRestore(true) }]
      : [],
  );
</script>

<!-- Not a dialog: it must not take the keyboard from a GM who is in mid-sentence. -->
{#if contact.lost}
  <section class="trouble floating" aria-label={t.notSaved}>
    <h2 class="bad">{t.notSaved}</h2>
    <ProblemText problem={{ code: 'operation.disconnected' }} />
    <p class="dim">{t.copyFirst}</p>
  </section>
{:else if trouble}
  <section class="trouble floating" aria-label={t.notSaved} {@attach keepFocus}>
    <FileTrouble {trouble} />
  </section>
{:else if restored}
  <section class="floating row" aria-label={t.backups} {@attach keepFocus}>
    <p role="status">{t.restored(when(restored.at))}</p>
    <button type="button" class="button" onclick={() => endRestore(true)}>{t.revert}</button>
    <button type="button" class="button" onclick={() => endRestore(false)}>{t.keepRestore}</button>
  </section>
{/if}

<style>
  section {
    position: fixed;
    z-index: 25;
    bottom: 68px;
    left: 50%;
    width: max-content;
    max-width: calc(100vw - 32px);
    padding: 10px 14px;
    translate: -50%;
  }

  .trouble {
    width: 42rem;
    border-color: var(--red);
  }
</style>
