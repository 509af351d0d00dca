<script module lang="ts">
  import { later } from '../ui/later';

  const Preview = later(() => import('./Preview.svelte'));
</script>

<script lang="ts">
  import Monitor from '~icons/monitor.svelte';
  import MonitorOff from '~icons/monitor-off.svelte';
  import MonitorUp from '~icons/monitor-up.svelte';
  import { joined } from '@shared/journal/description';
  import { provideActions } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import { openPlayerWindow } from './window';
  import { displayText } from './words';

  const t = $derived(displayText[screen.lang]);
  const shown = live('display.state');
  const { blank, showing } = $derived(shown.current ?? { blank: false, showing: false });
  const Icon = $derived(blank ? MonitorOff : showing ? MonitorUp : Monitor);
  const status = $derived(blank ? t.blanked : showing && t.showing);

  let previewing = $state(false);
  /** Counts the times that the GM asked for the preview's search field. */
  let searches = $state(0);

  function togglePreview(): void {
    previewing = !previewing;
    searches = 0;
  }

  function search(): void {
    previewing = true;
    searches++;
  }

  function toggleBlank(): Promise<unknown> {
    return act('display.blank', { blank: !blank });
  }

  provideActions(() =>
    [
      { id: 'display.open', label: t.open, run: openPlayerWindow },
      { id: 'display.preview', label: t.preview, run: togglePreview },
      { id: 'display.blank', label: blank ? t.unblank : t.blank, keys: ['mod+b'], run: toggleBlank },
      { id: 'display.show', label: t.show, keys: ['shift+b'], run: search },
      { id: 'display.clear', label: t.clearLong, disabled: !showing, run: () => act('display.clear', {}) },
    ].map((action) => ({ ...action, group: t.title })),
  );
</script>

<div class={{ blank, showing }}>
  <button
    type="button"
    class="button"
    aria-label={joined([t.players, status, phones.table && t.present(phones.present.length)])}
    title={joined([t.title, status])}
    aria-expanded={previewing}
    onclick={togglePreview}
  >
    <Icon size={15} />{t.players}
    {#if phones.table}<span class={['figure', phones.table.addressGone ? 'bad' : 'good']}>
        ● {phones.present.length}
      </span>{/if}
  </button>
  {#if previewing}
    <Preview {blank} {showing} {searches} onblank={toggleBlank} onclose={togglePreview} />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
  }

  button {
    padding: 0 8px;
  }

  .showing > button {
    border-color: currentcolor;
    color: var(--gold);
  }

  .blank > button {
    border-color: currentcolor;
    color: var(--red);
  }
</style>
