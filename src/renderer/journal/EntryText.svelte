<script lang="ts">
  import type { Description } from '@shared/journal/description';
  import { screen } from '../app/screen.svelte';
  import { journalText } from './words';

  let {
    description,
    secret = false,
    struck = false,
  }: { description: Description; secret?: boolean; struck?: boolean } = $props();

  const t = $derived(journalText[screen.lang]);
  const { style, title, figure, verdict, tone, detail } = $derived(description);
</script>

<div class={['entry', { struck }]}>
  {#if figure}<span class={['figure', struck ? 'dim' : (tone ?? 'dim')]}>{figure}</span>{/if}
  <div class="grow">
    <p class={{ story: style === 'story', eyebrow: style === 'heading', secret }}>
      {#if secret}<span class="small mark">{`${t.gmOnly} · `}</span>{/if}{#each title as span, index (index)}
        {#if typeof span === 'string'}{span}{:else}<strong>{span.name}</strong>{/if}
      {/each}
    </p>
    {#if verdict ?? detail}
      <p class="small dim">
        {#if struck}<span class="visually-hidden">{t.replaced}</span>{/if}
        {#if verdict}<span class={struck ? undefined : tone}>{verdict}</span>{/if}{verdict && detail
          ? ' · '
          : ''}<span class={{ working: figure && !struck }}>{detail}</span>
      </p>
    {/if}
  </div>
</div>

<style>
  .entry {
    display: flex;
    align-items: center;
    gap: 8px;
    overflow-wrap: anywhere;
  }

  .figure {
    flex: none;
    min-width: 34px;
    font-size: 1.25rem;
    text-align: center;
  }

  /* A sum goes to the next line whole. */
  .working {
    display: inline-block;
  }

  .mark {
    font-family: var(--sans);
  }

  .struck {
    color: var(--dim);
  }

  .struck :is(p, .figure) {
    text-decoration: line-through;
  }
</style>
