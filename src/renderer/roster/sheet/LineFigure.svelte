<script lang="ts">
  import type { SheetPath } from '@shared/campaign/roster';
  import { screen } from '../../app/screen.svelte';
  import SavedNumber from '../../ui/saved/SavedNumber.svelte';
  import { onSheet, toDefault, type SheetKey } from './editing';
  import { sheetText } from './words';

  interface Props {
    on: SheetKey;
    path: SheetPath;
    title: string;
    /** The line's. */
    name: string;
    value: number | undefined;
    signed?: boolean;
  }

  let { on, path, title, name, value, signed = false }: Props = $props();
</script>

<label class="row">
  <span class="small dim">{title}</span>
  <SavedNumber
    label={sheetText[screen.lang].of(title, name)}
    {value}
    {signed}
    empty={toDefault}
    to={onSheet(on, ...path)}
  />
</label>
