<script lang="ts">
  import Eye from '~icons/eye.svelte';
  import X from '~icons/x.svelte';
  import type { State } from '@shared/campaign/characters';
  import { formatMoment } from '@shared/campaign/world-time';
  import { joined } from '@shared/journal/description';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import { canRecover, openRecovery } from './recovery';
  import { conditionText } from './words';

  let { states, removable = false }: { states: State[]; removable?: boolean } = $props();

  const t = $derived(conditionText[screen.lang]);

  function lastingOf({ duration }: State): string | null {
    if (duration.until === 'rounds') return t.rounds(duration.rounds);
    if (duration.until === 'time') return t.untilTime(formatMoment(duration.minute, screen.lang));
    if ('who' in duration) return t.untilTurn[duration.until](duration.who);
    return duration.until === 'removed' ? null : t.until[duration.until];
  }

  function textOf(state: State): string {
    return joined([state.name[screen.lang], lastingOf(state), state.secret && t.secret]);
  }
</script>

{#each states as state (state.id)}
  {#if removable}
    <button
      type="button"
      class={['chip', { secret: state.secret }]}
      title={t.endState(state.name[screen.lang])}
      aria-label={t.endState(textOf(state))}
      onclick={() => act('state.end', { id: state.id })}
    >
      <span class="clip">{textOf(state)}</span><X size={11} />
    </button>
    {#if state.secret}
      <button
        type="button"
        class="chip secret"
        title={t.revealState(state.name[screen.lang])}
        aria-label={t.revealState(state.name[screen.lang])}
        onclick={() => act('state.reveal', { id: state.id })}
      >
        <Eye size={11} />
      </button>
    {/if}
    {#if canRecover(state)}
      <button type="button" class="chip dim" onclick={() => openRecovery(state.characterId)}>
        {t.recover}
      </button>
    {/if}
  {:else}
    <span class={['chip', { secret: state.secret }]}><span class="clip">{textOf(state)}</span></span>
  {/if}
{/each}
