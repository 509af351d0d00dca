<script lang="ts">
  import { itemText } from '@shared/campaign/belongings';
  import { joined } from '@shared/journal/description';
  import { screen } from '../app/screen.svelte';
  import type { Value } from '@main/api';
  import { openBelongings } from './actions';
  import { belongingsText } from './words';

  let { held }: { held: Value<'belongings.party'> | undefined } = $props();

  const t = $derived(belongingsText[screen.lang]);
  const text = $derived(
    held &&
      joined([
        ...held.purse.map((coins) => itemText('purse', coins)),
        held.things > 0 && t.things(held.things).replace(' ', '\u00a0'),
      ]),
  );
</script>

{#if text}
  <button type="button" class="small dim" title={t.title} onclick={() => openBelongings()}>
    {t.summary(text)}
  </button>
{/if}

<style>
  button {
    flex: none;
    padding: 4px 6px;
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }

  button:hover {
    background: var(--raised);
  }
</style>
