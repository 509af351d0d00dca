<script lang="ts">
  import ChevronsUpDown from '~icons/chevrons-up-down.svelte';
  import EyeOff from '~icons/eye-off.svelte';
  import type { Entry } from '@shared/journal/entry';
  import { numeral } from '@shared/language/format';
  import { screen } from '../app/screen.svelte';
  import { journalText } from './words';

  let { run, onunfold }: { run: Entry[]; onunfold: () => void } = $props();

  const t = $derived(journalText[screen.lang]);
  const order = $derived(
    run
      .flatMap(({ id, facts, secret }) =>
        facts.kind === 'initiative' ? { id, secret, who: facts.who, total: facts.initiative.total } : [],
      )
      .sort((a, b) => b.total - a.total),
  );
</script>

<button type="button" class="row wrap small" tabindex="-1" title={t.unfold} onclick={onunfold}>
  <span class="row dim">{t.initiative}<ChevronsUpDown size={12} /></span>
  {#each order as { id, secret, who, total } (id)}
    <span class={['row', { secret }]}>
      <strong>{numeral(total)}</strong>
      <span class="clip">{who}</span>
      {#if secret}<EyeOff size={12} label={t.gmOnly} />{/if}
    </span>
  {/each}
</button>

<style>
  button {
    gap: 1px 10px;
  }

  .row .row {
    gap: 4px;
    max-width: 100%;
  }
</style>
