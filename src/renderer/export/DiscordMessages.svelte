<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { VList, type VListHandle } from 'virtua/svelte';
  import Check from '~icons/check.svelte';
  import Copy from '~icons/copy.svelte';
  import { screen } from '../app/screen.svelte';
  import { copyText } from './clipboard';
  import { exportText } from './words';

  let { parts }: { parts: string[] } = $props();

  const t = $derived(exportText[screen.lang]);
  const copied = new SvelteSet<number>();
  let next = $state(0);
  let list = $state<VListHandle>();

  async function copy(index: number): Promise<void> {
    if (!(await copyText(parts[index] ?? ''))) return;
    copied.add(index);
    next = (index + 1) % parts.length;
  }

  export function nextIndex(): number {
    return next;
  }

  export async function copyNext(): Promise<void> {
    list?.scrollToIndex(next);
    await copy(next);
  }
</script>

<VList bind:this={list} data={parts}>
  {#snippet children(part, index)}
    <article>
      <header class="row">
        <h3 class="eyebrow grow">{t.part(index + 1, parts.length)}</h3>
        <span class="small good" role="status">{copied.has(index) ? t.copied : ''}</span>
        <button type="button" class="button" aria-label={t.copyPart(index + 1)} onclick={() => copy(index)}>
          {#if copied.has(index)}<Check size={14} />{:else}<Copy size={14} />{/if}
          {t.copy}
        </button>
      </header>
      <p>{part}</p>
    </article>
  {/snippet}
</VList>

<style>
  article {
    padding: 10px 14px 14px;
    border-bottom: 1px solid var(--line);
  }

  p {
    font-size: 0.8125rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
