<script lang="ts">
  import ChevronDown from '~icons/chevron-down.svelte';
  import type { Action } from '../app/actions.svelte';
  import { screen } from '../app/screen.svelte';
  import Menu from '../ui/Menu.svelte';
  import { rosterText } from './words';

  let { actions, onnpc }: { actions: Action[]; onnpc: () => void } = $props();

  const t = $derived(rosterText[screen.lang]);
</script>

<div class="row">
  <button type="button" class="button" onclick={onnpc}>{t.addNpc}</button>
  <Menu
    label={t.otherWays}
    class="button icon"
    items={() => actions.map((action) => ({ ...action, group: action.id.split('.')[1] }))}
  >
    <ChevronDown size={14} />
  </Menu>
</div>

<style>
  .row {
    flex: none;
    gap: 0;
  }

  button {
    padding: 0 8px;
    border-radius: var(--radius) 0 0 var(--radius);
  }

  .row > :global(.button.icon) {
    width: 24px;
    margin-left: -1px;
    border-radius: 0 var(--radius) var(--radius) 0;
  }
</style>
