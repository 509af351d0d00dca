<script lang="ts">
  import Minus from '~icons/minus.svelte';
  import Plus from '~icons/plus.svelte';
  import { signed } from '@shared/language/format';
  import type { Term } from '@shared/rules/rolls';
  import { screen } from '../../app/screen.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { fightText } from '../words';

  interface Props {
    name: string;
    value: number;
    /** Dice that come on top, and are not the GM's to move. */
    extra?: Term[];
    onstep: (by: 1 | -1) => unknown;
  }

  let { name, value, extra = [], onstep }: Props = $props();

  const t = $derived(fightText[screen.lang].attack);
</script>

<div class="row" role="group" aria-label={name} data-repeats>
  <span class="small dim">{name}</span>
  <IconButton icon={Minus} label={t.less(name)} onclick={() => onstep(-1)} />
  <span class="figure">{value}</span>
  <IconButton icon={Plus} label={t.more(name)} onclick={() => onstep(1)} />
  {#each extra as { amount, name: source, secret }, index (index)}
    <span class={['chip', secret ? 'secret' : 'dim']}>{signed(amount)} {source?.[screen.lang]}</span>
  {/each}
</div>

<style>
  div {
    gap: 1px;
  }

  .figure {
    font-size: 1rem;
  }
</style>
