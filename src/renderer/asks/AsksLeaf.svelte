<script lang="ts">
  import X from '~icons/x.svelte';
  import { joined } from '@shared/journal/description';
  import { titleOf } from '@shared/messages/rolls';
  import type { AskView } from '@main/campaign/asks/operations';
  import { provideActions } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Answer from './Answer.svelte';
  import { askText } from './words';

  /** The rolls that the GM has asked for, and their answers as they come in. */
  let { asks }: { asks: AskView[] } = $props();

  const t = $derived(askText[screen.lang]);
  const awaitedIn = ({ tests }: AskView): number => tests.filter(({ answered }) => !answered).length;

  provideActions(() => {
    const [oldest] = asks;
    const awaited = asks.find(awaitedIn);
    return [
      {
        id: 'ask.rollRest',
        label: t.rollRestLong,
        disabled: !awaited,
        run: () => awaited && act('ask.rollRest', { id: awaited.id }),
      },
      { id: 'ask.close', label: t.closeLong, run: () => oldest && act('ask.close', { id: oldest.id }) },
    ].map((action) => ({ ...action, group: t.title }));
  });
</script>

<section class="stack" aria-label={t.title} data-asks>
  <!-- The latest first: there is often room for only one. -->
  {#each asks.toReversed() as ask (ask.id)}
    {const { id, title, purpose, secret, tests } = $derived(ask)}
    <div>
      <div class="row wrap">
        <h3 class={{ secret }}>
          {joined([titleOf(title, screen.lang), purpose, secret && t.secret])}
        </h3>
        {#if awaitedIn(ask) > 0}
          <button type="button" class="button" onclick={() => act('ask.rollRest', { id })}>
            {t.rollRest}
          </button>
        {/if}
        <IconButton
          icon={X}
          label={awaitedIn(ask) > 0 ? t.withdraw : t.close}
          onclick={() => act('ask.close', { id })}
        />
      </div>
      <ul aria-live="polite">
        {#each tests as test (test.id)}<li><Answer {test} /></li>{/each}
      </ul>
    </div>
  {/each}
</section>

<style>
  section {
    flex-shrink: 0;
    padding: 8px 8px 8px 12px;
    overflow-y: auto;
    border-radius: var(--radius-leaf);
    background: var(--leaf);
    box-shadow: inset 2px 0 var(--gold);
  }

  .row {
    justify-content: end;
    gap: 0 4px;
  }

  h3 {
    flex: 1 1 auto;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
