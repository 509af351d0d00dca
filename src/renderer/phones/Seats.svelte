<script lang="ts">
  import MessageCircle from '~icons/message-circle.svelte';
  import UserX from '~icons/user-x.svelte';
  import type { TakenSeat } from '@main/workspace/phones/table';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { openWhispers } from './open';
  import { phonesText } from './words';

  let { seats }: { seats: TakenSeat[] } = $props();

  const t = $derived(phonesText[screen.lang]);
</script>

<ul aria-label={t.seats}>
  {#each seats as { id, characterId, name, connected, dormant, editing } (id)}
    <li class="row">
      <span class="clip">{name}</span>
      <span class={['chip', dormant ? 'bad' : connected ? 'good' : 'dim']}>
        {dormant ? t.dormant : connected ? t.here : t.away}
      </span>
      <span class="grow"></span>
      {#if !dormant}
        <label class="row small">
          <input
            type="checkbox"
            aria-label={t.mayEdit(name)}
            checked={editing}
            onchange={() => act('phones.allowEditing', { characterId, editing: !editing })}
          />
          {t.editing}
        </label>
        <IconButton
          icon={MessageCircle}
          label={t.whisperTo(name)}
          onclick={() => openWhispers(characterId)}
        />
      {/if}
      <IconButton icon={UserX} label={t.free(name)} onclick={() => act('phones.free', { id })} />
    </li>
  {/each}
</ul>

<style>
  li {
    min-height: 34px;
    border-bottom: 1px solid var(--line);
  }

  label {
    flex: none;
    gap: 5px;
  }
</style>
