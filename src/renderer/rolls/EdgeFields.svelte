<script lang="ts">
  import Bone from '~icons/bone.svelte';
  import type { TestRequest } from '@shared/rules/test-request';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { rollPanelText } from './words';

  /** Sigil & Shadow's advantage and disadvantage. `bones` also offers to buy the first. */
  let { request = $bindable(), bones = true }: { request: TestRequest; bones?: boolean } = $props();

  const t = $derived(rollPanelText[screen.lang]);
  const holders = live('bones.holders', () => (bones ? { characterId: request.characterId } : null));

  function toggleAdvantage(): void {
    request.advantage = !request.advantage;
    request.boneFrom = undefined;
  }

  function choosePayer(id: number | ''): void {
    request.boneFrom = id || undefined;
    request.advantage = false;
  }
</script>

<span class="row">
  <button type="button" class="button" aria-pressed={Boolean(request.advantage)} onclick={toggleAdvantage}>
    {t.advantage}
  </button>
  <button
    type="button"
    class="button"
    aria-pressed={Boolean(request.disadvantage)}
    onclick={() => (request.disadvantage = !request.disadvantage)}
  >
    {t.disadvantage}
  </button>
</span>
{#if holders.current?.length}
  <label class={['row', { paid: request.boneFrom }]}>
    <Bone size={15} />
    <select aria-label={t.bone} title={t.bone} bind:value={() => request.boneFrom ?? '', choosePayer}>
      <option value="">{t.bone}</option>
      {#each holders.current as { id, name, bones: left } (id)}
        <option value={id} disabled={left === 0}>{name} ({left})</option>
      {/each}
    </select>
  </label>
{/if}

<style>
  span {
    gap: inherit;
  }

  label {
    gap: 4px;
    color: var(--dim);
  }

  select {
    max-width: 12rem;
    min-height: 28px;
    font-size: 0.8125rem;
  }

  .paid {
    color: var(--gold);
  }
</style>
