<script lang="ts">
  import Dices from '~icons/dices.svelte';
  import type { TestRequest } from '@shared/rules/test-request';
  import { screen } from '../../app/screen.svelte';
  import { openRoll } from '../../rolls/panel.svelte';
  import type { SheetKey } from './editing';
  import { sheetText } from './words';

  interface Props {
    on: SheetKey;
    name: string;
    target: number | null | undefined;
    request: TestRequest;
    tabindex?: number;
  }

  let { on, name, target, request, tabindex }: Props = $props();

  const t = $derived(sheetText[screen.lang]);
</script>

{#if typeof target === 'number'}
  <button
    type="button"
    class="button quiet"
    aria-label={t.roll(name, target)}
    title={t.rollHint}
    {tabindex}
    onclick={() => openRoll({ characterId: on.id, game: on.game, ...request })}
  >
    <Dices size={14} /><span class="figure">{target}</span>
  </button>
{/if}

<style>
  .button {
    gap: 3px;
    min-height: 24px;
    padding: 0 4px;
  }
</style>
