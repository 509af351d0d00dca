<script lang="ts">
  import Anchor from '~icons/anchor.svelte';
  import ArrowRightLeft from '~icons/arrow-right-left.svelte';
  import X from '~icons/x.svelte';
  import type { Input } from '@main/api';
  import type { Belongings } from '@main/campaign/belongings/operations';
  import { act } from '../app/call';
  import { deleteAndSay } from '../app/deleting';
  import { slot, type Slot } from '../app/drafts/slots';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SavedNumber from '../ui/saved/SavedNumber.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import HandOver from './HandOver.svelte';
  import { belongingsText } from './words';

  let { characterId, line }: { characterId: number | null; line: Belongings['things'][number] } = $props();

  const t = $derived(belongingsText[screen.lang]);
  const { list, item, place } = $derived(line);
  const which = $derived({ characterId, place, expected: item.name });

  let row = $state<HTMLElement>();
  let handing = $state(false);

  function to<Field extends keyof Input<'gear.update'>>(
    field: Field,
  ): Slot<NonNullable<Input<'gear.update'>[Field]>> {
    return { ...slot('gear.update', { characterId, place } as never, field), byPlace: true };
  }

  function stopHanding(): void {
    handing = false;
    row?.querySelector<HTMLElement>('[aria-expanded]')?.focus();
  }
</script>

<li class="stack" bind:this={row}>
  <div class="row">
    {#if item.quantity === undefined}<span class="uncounted"></span>{:else}
      <SavedNumber whole label={t.of(t.quantity, item.name)} value={item.quantity} to={to('quantity')} />
    {/if}
    {#if item.main}<span class="grow clip coin">{item.name}</span>{:else}
      <SavedText
        class="grow in-place"
        aria-label={t.of(t.name, item.name)}
        value={item.name}
        to={to('name')}
      />
    {/if}
    {#if list !== 'purse'}
      <IconButton
        icon={Anchor}
        label={t.of(t.ofWorld, item.name)}
        aria-pressed={item.worldId !== null}
        onclick={() => act('gear.update', { ...which, ofWorld: item.worldId === null })}
      />
    {:else if characterId === null}
      <button type="button" class="button quiet" onclick={() => act('purse.share', which)}>{t.share}</button>
    {/if}
    <IconButton
      icon={ArrowRightLeft}
      label={t.handOver(item.name)}
      aria-expanded={handing}
      onclick={() => (handing = !handing)}
    />
    <IconButton
      icon={X}
      label={t.remove(item.name)}
      onclick={() => deleteAndSay('gear.remove', which, item.name)}
    />
  </div>
  {#if item.description !== undefined}
    <SavedText
      multiline
      class="small dim in-place about"
      aria-label={t.of(t.description, item.name)}
      placeholder={t.description}
      value={item.description}
      to={to('description')}
    />
  {/if}
  {#if handing}{#key item.name}<HandOver {characterId} {line} ondone={stopHanding} />{/key}{/if}
</li>

<style>
  li,
  .row {
    gap: 2px;
  }

  .row :global([inputmode]),
  .uncounted {
    flex: none;
    width: auto;
    min-width: 3.25rem;
    padding-inline: 4px;
    field-sizing: content;
  }

  .coin {
    padding-left: 10px;
  }

  li :global(.about) {
    min-height: 24px;
    margin-left: calc(3.25rem + 2px);
    padding-block: 2px;
  }

  li:not(:hover, :focus-within) :global(.about::placeholder) {
    opacity: 0;
  }
</style>
