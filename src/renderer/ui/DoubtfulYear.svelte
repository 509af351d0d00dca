<script lang="ts">
  import { formatDay } from '@shared/language/format';
  import { sessionText } from '@shared/messages/sessions';
  import { screen } from '../app/screen.svelte';

  /** `daysAhead` is as far as this date is likely to be. */
  let { day, daysAhead }: { day: string | null; daysAhead: number } = $props();

  const latest = $derived(Date.now() + daysAhead * 24 * 60 * 60 * 1000);
</script>

<!-- Only a question: the GM may well mean it. -->
{#if day && (Date.parse(day) > latest || day < '1970')}
  <p class="small" role="alert">{sessionText[screen.lang].doubtfulYear(formatDay(day, screen.lang))}</p>
{/if}

<style>
  p {
    color: var(--gold);
  }
</style>
