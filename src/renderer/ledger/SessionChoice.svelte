<script lang="ts">
  import { joined } from '@shared/journal/description';
  import { formatDay } from '@shared/language/format';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { ledgerText } from './words';

  /** `none` words the choice of no session in particular. */
  let { sessionId = $bindable(), none }: { sessionId: number | null; none: string } = $props();

  const t = $derived(ledgerText[screen.lang]);
  const sessions = live('session.choices');
</script>

{#if sessions.current?.length}
  <select bind:value={sessionId} aria-label={t.whichSession}>
    <option value={null}>{none}</option>
    {#each sessions.current as { id, number, day } (id)}
      <option value={id}>{joined([t.session(number), formatDay(day, screen.lang, 'medium')])}</option>
    {/each}
  </select>
{/if}
