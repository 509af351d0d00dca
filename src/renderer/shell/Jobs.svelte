<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { shellText } from '@shared/messages/shell';
  import { bridge } from '../app/bridge.svelte';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';

  const t = $derived(shellText[screen.lang]);
  const jobs = new SvelteMap<number, number>();

  $effect(() =>
    bridge.subscribe((push) => {
      if (push.type === 'progress') jobs.set(push.job, push.done / Math.max(1, push.total));
      if (push.type === 'finished') jobs.delete(push.job);
    }),
  );

  // A popover, to be seen above any dialog that started the job. Inside it, to be reached from there.
  function float(element: HTMLElement): () => void {
    [...document.querySelectorAll('dialog[open]')].at(-1)?.append(element);
    element.showPopover();
    return () => {
      element.remove();
    };
  }
</script>

{#each jobs as [id, share] (id)}
  <div>
    <div class="floating row" popover="manual" {@attach float}>
      <label class="row">{t.working} <progress value={share}></progress></label>
      <button type="button" class="button" onclick={() => act('job.cancel', { id })}>{t.cancel}</button>
    </div>
  </div>
{/each}

<style>
  [popover] {
    inset: auto 16px 60px auto;
    padding: 8px 8px 8px 14px;
    /* Most jobs are over before anyone could read it. */
    animation: appear 0.1s 0.2s backwards;
  }

  progress {
    accent-color: var(--gold);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
