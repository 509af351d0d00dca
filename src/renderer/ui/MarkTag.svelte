<script lang="ts">
  import type { Mark } from '@shared/rule-cards/card';
  import { screen } from '../app/screen.svelte';
  import { markText } from './mark-words';

  let { mark }: { mark: Mark } = $props();
  const t = $derived(markText[screen.lang]);
</script>

<span class={mark} title={t.markMeanings[mark]}>{t.marks[mark]}</span>

<style>
  /* A footnote to a rule. Ours are the ones to notice, so they alone have a frame. */
  span {
    display: inline-block;
    padding: 0 4px;
    border: 1px solid transparent;
    border-radius: 4px;
    color: var(--dim);
    font-size: 0.625rem;
    font-weight: 400;
    white-space: nowrap;
  }

  .reading {
    font-style: italic;
  }

  .house {
    border: 1px dashed var(--edge);
  }
</style>
