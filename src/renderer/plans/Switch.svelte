<script lang="ts">
  import { keyName } from '../app/keys';
  import { screen } from '../app/screen.svelte';
  import { plansText } from './words';

  interface Props {
    /** Which of the two is in view. */
    fight: boolean;
    underWay: boolean;
    onchoose: (fight: boolean) => void;
  }

  let { fight, underWay, onchoose }: Props = $props();

  const t = $derived(plansText[screen.lang]);
</script>

<div
  class="row"
  role="group"
  aria-label={t.switchLabel}
  title="{t.switchKey} ({keyName('shift+l', screen.lang)})"
>
  <button type="button" class="button quiet" aria-pressed={!fight} onclick={() => onchoose(false)}>
    {t.title}
  </button>
  <button type="button" class="button quiet" aria-pressed={fight} onclick={() => onchoose(true)}>
    {t.fight}{#if underWay && !fight}<i></i><span class="visually-hidden">{t.underWay}</span>{/if}
  </button>
</div>

<style>
  div {
    position: relative;
    flex: none;
    gap: 2px;
  }

  .button[aria-pressed='true'] {
    border-color: var(--line);
    background: var(--raised);
    color: var(--ink);
  }

  i {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--gold);
  }
</style>
