<script lang="ts">
  import Anchor from '~icons/anchor.svelte';
  import type { Item } from '@shared/campaign/belongings';
  import type { SheetPath } from '@shared/campaign/roster';
  import { act } from '../../app/call';
  import { screen } from '../../app/screen.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { SheetKey } from './editing';
  import { sheetText } from './words';

  interface Props {
    on: SheetKey;
    path: SheetPath;
    item: Item;
    homeId: number;
  }

  /** Marks an item as its world's own, to stay behind at a hop. */
  let { on, path, item, homeId }: Props = $props();

  const t = $derived(sheetText[screen.lang]);
</script>

<IconButton
  icon={Anchor}
  label={t.of(t.ofWorld, item.name)}
  aria-pressed={item.worldId !== null}
  onclick={() => act('sheet.set', { ...on, path: [...path, 'worldId'], value: item.worldId ? null : homeId })}
/>
