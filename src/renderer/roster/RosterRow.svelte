<script lang="ts">
  import type { CharacterSummary } from '@shared/characters';
  import { joined } from '@shared/journal/description';
  import { live } from '../app/live.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Condition from './Condition.svelte';
  import Health from './Health.svelte';
  import SheetNumbers from './SheetNumbers.svelte';
  import StateChips from './StateChips.svelte';

  let { character, open, ontoggle }: { character: CharacterSummary; open: boolean; ontoggle: () => void } =
    $props();

  const whole = live('character.get', () => (open ? { id: character.id } : null));
  const health = $derived(character.tracks[0]);
</script>

<li class={{ open }}>
  <button type="button" class="row head" aria-expanded={open} onclick={ontoggle}>
    <Avatar name={character.name} portrait={character.portrait} />
    <span class="grow lines">
      <span class="row">
        <span class="grow clip">{character.name}</span>
        {#if health && (character.kind === 'player' || health.current < health.max)}<Health
            track={health}
          />{/if}
      </span>
      {#if character.states.length > 0 && !open}
        <span class="row wrap states"><StateChips states={character.states} /></span>
      {:else}
        <span class="small dim clip">{joined([character.role, character.mannerism])}</span>
      {/if}
    </span>
  </button>
  {#if whole.current}
    <div class="stack sheet">
      <SheetNumbers character={whole.current} />
      <Condition character={whole.current} />
    </div>
  {/if}
</li>

<style>
  li {
    border-radius: 8px;
  }

  li:hover,
  .open {
    background: var(--raised);
  }

  .head {
    gap: 10px;
    width: 100%;
    min-height: 46px;
    padding: 5px 6px;
  }

  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .states,
  .sheet {
    gap: 4px;
  }

  .sheet {
    padding: 0 6px 8px;
  }
</style>
