<script lang="ts">
  import { shellText } from '@shared/messages/shell';
  import { screen } from '../app/screen.svelte';

  let { error, onretry }: { error: unknown; onretry: () => void } = $props();

  const t = $derived(shellText[screen.lang]);
</script>

<div class="row wrap" role="alert">
  <div class="grow">
    <p class="bad">{t.crashed}</p>
    <p class="small dim clip">{error instanceof Error ? error.message : String(error)}</p>
  </div>
  <button type="button" class="button" onclick={() => onretry()}>{t.tryAgain}</button>
</div>

<style>
  .wrap {
    align-content: start;
    padding: 8px 12px;
    border-radius: var(--radius-leaf);
    background: var(--leaf);
  }

  .grow {
    flex-basis: 12rem;
  }
</style>
