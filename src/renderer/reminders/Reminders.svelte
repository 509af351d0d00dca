<script module lang="ts">
  import { later } from '../ui/later';

  const ReminderList = later(() => import('./ReminderList.svelte'));
</script>

<script lang="ts">
  import { whenIdle } from '../app/code.svelte';
  import { live } from '../app/live.svelte';
  import { calendar } from '../hop/calendar.svelte';

  const answer = live('reminders.table', () => ({ today: calendar.today }));
  const asked = $derived(answer.current);
</script>

<!-- Most evenings there is nothing to ask, and nothing to load. -->
{#if asked && (asked.nextWorld ?? asked.returning ?? asked.clocks[0])}
  {#await whenIdle() then}<ReminderList {...asked} />{/await}
{/if}
