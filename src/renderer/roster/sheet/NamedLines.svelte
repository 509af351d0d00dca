<script lang="ts" generics="Line extends { name: string }">
  import type { Snippet } from 'svelte';
  import type { SheetList } from '@shared/campaign/roster';
  import { screen } from '../../app/screen.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';
  import { onSheet, type SheetKey } from './editing';
  import Lines from './Lines.svelte';
  import { sheetText } from './words';

  interface Props {
    on: SheetKey;
    list: SheetList;
    lines: Line[];
    /** The fields after the name. */
    rest: Snippet<[line: Line, index: number]>;
  }

  let { on, list, lines, rest }: Props = $props();

  const t = $derived(sheetText[screen.lang]);
</script>

<Lines {on} {list} {lines} nameOf={({ name }) => name}>
  {#snippet fields(line, index)}
    <SavedText
      class="name"
      aria-label={t.of(t.name, line.name)}
      value={line.name}
      to={onSheet(on, list, index, 'name')}
    />
    {@render rest(line, index)}
  {/snippet}
</Lines>
