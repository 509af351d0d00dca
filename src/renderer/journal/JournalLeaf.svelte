<script lang="ts">
  import { describe } from '@shared/journal/entry';
  import { journalText } from '@shared/messages/journal';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import RollResult from '../rolls/RollResult.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import EntryText from './EntryText.svelte';

  const t = $derived(journalText[screen.lang]);
  const latest = live('journal.latest', () => ({ limit: 40 }));
  const latestRoll = $derived(latest.current?.find(({ facts }) => facts.kind === 'rolled'));
</script>

<Leaf title={t.title}>
  <div class="scroll">
    <ol>
      {#each latest.current?.toReversed() ?? [] as entry (entry.id)}
        <li>
          <EntryText
            description={describe(entry.facts, screen.lang)}
            secret={entry.secret}
            struck={entry.struck}
          />
          {#if entry === latestRoll && entry.rollId}<RollResult id={entry.rollId} bare />{/if}
        </li>
      {/each}
    </ol>
  </div>
</Leaf>

<style>
  /* Reversed, so that it stays scrolled to the latest entry with no script. */
  .scroll {
    display: flex;
    flex-direction: column-reverse;
    overflow-y: auto;
  }

  li {
    padding: 7px 0;
    border-top: 1px solid var(--line);
  }
</style>
