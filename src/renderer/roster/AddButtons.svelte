<script lang="ts">
  import Plus from '~icons/plus.svelte';
  import { runAction, type Action } from '../app/actions.svelte';
  import { screen } from '../app/screen.svelte';
  import Key from '../ui/Key.svelte';
  import Menu from '../ui/Menu.svelte';
  import { rosterText } from './words';

  let { actions }: { actions: Action[] } = $props();

  const t = $derived(rosterText[screen.lang]);
  const improvising = $derived(actions.find(({ keys }) => keys?.includes('g')));
</script>

<div class="row">
  {#if improvising}
    <button type="button" class="button" title={improvising.label} onclick={() => runAction(improvising)}>
      {t.improviseShort}<Key chord="g" />
    </button>
  {/if}
  <Menu
    label={t.addSomeone}
    class="button icon"
    items={() => actions.map((action) => ({ ...action, group: action.id.split('.')[1] }))}
  >
    <Plus size={15} />
  </Menu>
</div>

<style>
  .row {
    flex: none;
    gap: 4px;
  }

  button {
    padding: 0 7px;
  }

  @container (width < 270px) {
    button > :global(kbd) {
      display: none;
    }
  }
</style>
