<script lang="ts">
  import type { Description } from '@shared/journal/description';

  /** A line of the journal. */
  let { description }: { description: Description } = $props();

  const { figure, title, verdict, tone, detail } = $derived(description);
</script>

<div class="row told">
  <span class={['figure', tone]}>{figure}</span>
  <div class="grow">
    <p>
      {#each title as span, at (at)}{#if typeof span === 'string'}{span}{:else}<strong>
            {span.name}
          </strong>{/if}{/each}
    </p>
    <p class="small dim">
      {#if verdict}<span class={tone}>{verdict}</span>{#if detail}&nbsp;·{/if}{/if}
      {detail}
    </p>
  </div>
</div>

<style>
  .told {
    gap: 12px;
  }

  .figure {
    min-width: 2.6rem;
    font-size: 1.625rem;
    text-align: center;
  }
</style>
