<script lang="ts">
  import { gameNames } from '@shared/rules/games';
  import { screen } from '../app/screen.svelte';
  import Option from '../ui/Option.svelte';
  import type { Destination } from './destination.svelte';
  import GamePicker from './GamePicker.svelte';
  import { hopText } from './hop-words';

  interface Props {
    destination: Destination;
    label: string;
    invalid: boolean;
    /** Whether the world that the travellers are in may be chosen. */
    withCurrent?: boolean;
  }

  let { destination, label, invalid, withCurrent = false }: Props = $props();

  const t = $derived(hopText[screen.lang]);
  const id = $props.id();
  const offered = $derived(destination.suggestions.filter(({ current }) => withCurrent || !current));
  const place = $derived(offered.findIndex((world) => world.id === destination.known?.id));

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = step && offered.at(place < 0 ? Math.min(0, step) : (place + step) % offered.length);
    if (!next) return;
    event.preventDefault();
    destination.pick(next);
  }
</script>

<input
  data-autofocus
  role="combobox"
  autocomplete="off"
  aria-label={label}
  aria-invalid={invalid}
  aria-controls={id}
  aria-expanded={offered.length > 0}
  aria-activedescendant={place < 0 ? undefined : `${id}-${destination.known?.id}`}
  placeholder={t.worldHint}
  bind:value={() => destination.name, (text) => destination.type(text)}
  {onkeydown}
/>
<div {id} role="listbox" tabindex="-1" aria-label={t.knownWorlds} hidden={offered.length === 0}>
  {#each offered as world, index (world.id)}
    <Option id="{id}-{world.id}" selected={index === place} onclick={() => destination.pick(world)}>
      <span class="dot" style:background={world.colour}></span>
      <span class="grow clip">{world.name}</span>
      <span class={['small', world.visits ? 'dim' : 'secret']}>
        {world.visits ? t.returning : t.prepared}
      </span>
    </Option>
  {/each}
</div>
{#if destination.known}
  <p class="small dim">{t.playedIn(gameNames[destination.known.game])}</p>
{:else}
  <GamePicker bind:game={() => destination.game, (game) => (destination.game = game)} />
{/if}

<style>
  input {
    font: 600 1.125rem var(--serif);
  }

  input::placeholder {
    font: var(--text) var(--sans);
  }

  [role='listbox'] {
    flex: none;
    max-height: 9.1rem;
    overflow-y: auto;
  }

  .dot {
    width: 10px;
    height: 10px;
    border-radius: 50%;
  }
</style>
