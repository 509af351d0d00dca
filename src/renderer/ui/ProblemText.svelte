<script lang="ts">
  import type { Problem } from '@shared/problems';
  import type { Unrecorded } from '@shared/problems/sessions';
  import { explained } from '../app/explain';
  import UnrecordedRolls from './UnrecordedRolls.svelte';

  let { problem }: { problem: Problem | null | undefined } = $props();
</script>

{#if problem?.code === 'session.notRecorded'}
  <UnrecordedRolls {...problem.details as Unrecorded} />
{:else if problem}<p class="bad" role="alert">{explained(problem)}</p>{/if}

<style>
  p {
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
</style>
