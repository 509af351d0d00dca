<script lang="ts">
  import Bone from '~icons/bone.svelte';
  import Minus from '~icons/minus.svelte';
  import Plus from '~icons/plus.svelte';
  import type { CharacterView } from '@shared/campaign/characters';
  import { bonesOf } from '@shared/rules/sheet-parts';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import { ask } from '../prompts/prompt.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Health from './Health.svelte';
  import StateChips from './StateChips.svelte';
  import { conditionText } from './words';

  /** What changes in play: every health track, the Bones and what they pay for, and the states. */
  let { character }: { character: CharacterView } = $props();

  const t = $derived(conditionText[screen.lang]);
  const held = $derived(bonesOf(character.sheet));
  // A power is used by paying its Bones.
  const powers = $derived((held && character.sheet?.powers) ?? []);
  const characterId = $derived(character.id);
</script>

<div class="gauges">
  {#each character.tracks as track (track.id)}
    {const name = $derived(track.name[screen.lang])}
    {const change = $derived({ characterIds: [characterId], points: 1, track: track.id })}
    <span class="small dim clip">{name}</span>
    <IconButton icon={Minus} data-repeats label={t.lose(name)} onclick={() => act('health.damage', change)} />
    <Health {track} />
    <IconButton icon={Plus} data-repeats label={t.regain(name)} onclick={() => act('health.heal', change)} />
  {/each}
  {#if held && held.maxBones + held.bones > 0}
    <span class="small dim">{t.bones}</span>
    <IconButton
      icon={Minus}
      data-repeats
      label={t.spendBone}
      onclick={() => act('bones.spend', { characterId })}
    />
    <span class="row small bones" role="img" aria-label="{t.bones} {held.bones} / {held.maxBones}">
      <span class="figure">{held.bones}</span><span class="dim">/ {held.maxBones}</span>
    </span>
    <IconButton
      icon={Plus}
      data-repeats
      label={t.giveBone}
      onclick={() => act('bones.give', { characterId })}
    />
  {/if}
</div>
<div class="row wrap chips">
  {#each powers as { name, cost, text }, index (index)}
    <button
      type="button"
      class="chip dim"
      title={text}
      aria-label={t.usePower(name, cost)}
      onclick={() => act('bones.spend', { characterId, cost, power: name })}
    >
      <span class="clip">{name}</span>
      <Bone size={11} />{cost}
    </button>
  {/each}
  <StateChips states={character.states} removable />
  <button
    type="button"
    class="chip dim"
    onclick={() => {
      ask('state', [character]);
    }}
  >
    {t.addState}
  </button>
</div>

<style>
  .gauges {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    place-items: center;
    column-gap: 2px;
    padding-left: 4px;
  }

  .gauges > :nth-child(4n + 1) {
    max-width: 100%;
    justify-self: start;
  }

  .gauges :global(.button) {
    min-height: 24px;
  }

  .bones {
    gap: 2px;
  }

  .chips {
    gap: 4px;
  }

  .chips :global(button) {
    min-height: 24px;
  }
</style>
