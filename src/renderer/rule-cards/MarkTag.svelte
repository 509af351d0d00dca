<script lang="ts">
  import type { Mark } from '@shared/rule-cards/card';
  import { screen } from '../app/screen.svelte';
  import { rulesText } from '../house-rules/words';

  let { mark }: { mark: Mark } = $props();
  const t = $derived(rulesText[screen.lang]);
</script>

<span class={mark} title={t.markMeanings[mark]}>{t.marks[mark]}</span>

<style>
  span {
    display: inline-block;
    padding: 0 6px;
    border: 1px solid transparent;
    border-radius: 99px;
    color: var(--dim);
    font-size: 0.6875rem;
    font-weight: 400;
    white-space: nowrap;
  }

  .published {
    background: color-mix(in srgb, currentcolor 11%, transparent);
    color: var(--green);
  }

  .reading {
    border-color: var(--edge);
    color: var(--ink);
  }

  .house {
    border: 1px dashed var(--edge);
  }
</style>
