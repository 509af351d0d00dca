<script lang="ts">
  import type { Problem } from '@shared/problems';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { notify } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import { when } from './wording';
  import { safetyText } from './words';

  /** Why a campaign could not be opened. */
  let { problem }: { problem: Problem | null | undefined } = $props();

  // Emptied or overwritten, a campaign no longer looks like one.
  const lost = ['file.damaged', 'file.foreign', 'file.missing', 'file.unreachable'];
  const file = $derived(
    problem && lost.includes(problem.code) ? (problem.details as { path: string }) : null,
  );
  const lastGood = live('backup.lastGood', () => file);

  async function recover(path: string): Promise<void> {
    const copy = await act('backup.recover', { path });
    if (copy.ok) notify(safetyText[screen.lang].openedCopy(copy.value));
  }
</script>

{#if file && lastGood.current}
  <button type="button" class="button primary" onclick={() => recover(file.path)}>
    {safetyText[screen.lang].recover(when(lastGood.current))}
  </button>
{/if}
