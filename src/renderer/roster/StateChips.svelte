<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { State } from '@shared/characters';
  import { joined } from '@shared/journal/description';
  import { conditionText } from '@shared/messages/condition';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';

  let { states, removable = false }: { states: State[]; removable?: boolean } = $props();

  const t = $derived(conditionText[screen.lang]);

  function textOf({ name, duration, secret }: State): string {
    const lasting =
      duration.until === 'rounds'
        ? t.rounds(duration.rounds)
        : duration.until !== 'removed' && t.until[duration.until];
    return joined([name[screen.lang], lasting, secret && t.secret]);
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
  {:else}
    <span class={['chip', { secret: state.secret }]}><span class="clip">{textOf(state)}</span></span>
  {/if}
{/each}
