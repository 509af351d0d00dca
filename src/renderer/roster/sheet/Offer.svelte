<script lang="ts">
  import { act } from '../../app/call';
  import { screen } from '../../app/screen.svelte';
  import type { SheetKey, SheetView } from './editing';
  import { sheetText } from './words';

  interface Props {
    on: SheetKey;
    view: SheetView;
    field: keyof NonNullable<SheetView['offered']>;
    held: number;
  }

  /** The figure that the scores suggest, when the sheet holds another. */
  let { on, view, field, held }: Props = $props();

  const t = $derived(sheetText[screen.lang]);
  const value = $derived(view.offered?.[field]);
</script>

{#if value !== undefined && value !== held}
  <button
    type="button"
    class="chip"
    title={t.offeredHint}
    onclick={() => act('sheet.set', { ...on, path: [field], value })}
  >
    {t.offered(value)}
  </button>
{/if}

<style>
  .chip {
    min-height: 24px;
  }
</style>
