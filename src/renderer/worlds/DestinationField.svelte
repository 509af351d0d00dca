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
  }

  let { destination, label, invalid }: Props = $props();

  const t = $derived(hopText[screen.lang]);
  const id = $props.id();
  const offered = $derived(destination.suggestions);
  /** The new world, if there may be one, comes last. */
  const choices = $derived(destination.newName ? [...offered, undefined] : offered);
  const place = $derived(choices.findIndex((world) => world?.id === destination.known?.id));

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || choices.length === 0) return;
    event.preventDefault();
    const next = choices.at(place < 0 ? Math.min(0, step) : (place + step) % choices.length);
    if (next) destination.pick(next);
    else destination.pickNew();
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
  aria-activedescendant={place < 0 ? undefined : `${id}-${destination.known?.id ?? 'new'}`}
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
  {#if destination.newName}
    <Option id="{id}-new" selected={!destination.known} onclick={() => destination.pickNew()}>
      <span class="grow clip">{t.newWorld(destination.newName)}</span>
    </Option>
  {/if}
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
