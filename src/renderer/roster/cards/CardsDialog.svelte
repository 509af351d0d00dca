<script lang="ts">
  import { Portal } from 'bits-ui';
  import type { CharacterCard } from '@shared/campaign/characters';
  import { settled } from '../../app/bridge.svelte';
  import { act } from '../../app/call';
  import type { DialogProps } from '../../app/dialogs.svelte';
  import { deliver } from '../../app/files/deliver';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import { choices } from '../../export/choices.svelte';
  import PaperField from '../../export/PaperField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ProblemText from '../../ui/ProblemText.svelte';
  import { charactersText } from '../list/words';
  import Card from './Card.svelte';

  let { ids, onclose }: DialogProps & { ids: number[] } = $props();

  const t = $derived(charactersText[screen.lang]);
  const cards = live('characters.cards', () => ({ ids }));
  const all = $derived(cards.current ?? []);
  const previewed = 8;

  // A browser's print dialog has its own choice of paper.
  const toPdf = $derived(screen.workspace?.host === 'desktop');

  let secrets = $state(true);
  let printed = $state<HTMLElement>();

  async function print(): Promise<void> {
    await settled();
    // A portrait that has not arrived would be left out.
    await Promise.allSettled(Array.from(printed?.querySelectorAll('img') ?? [], (image) => image.decode()));
    const reply = await act('export.window', { name: t.cards(ids.length), paper: choices.paper });
    if (reply.ok) deliver(reply.value);
  }
</script>

{#snippet grid(characters: CharacterCard[])}
  <div class="cards">
    {#each characters as character (character.id)}<Card {character} {secrets} />{/each}
  </div>
{/snippet}

<Dialog title={t.cards(ids.length)} width="48rem" {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="stack" role="group" aria-label={t.preview} tabindex="0">
    <ProblemText problem={cards.problem} />
    {@render grid(all.slice(0, previewed))}
    {#if all.length > previewed}<p class="dim">{t.andMore(all.length - previewed)}</p>{/if}
  </div>
  {#snippet footer()}
    <label class="row grow secret"><input type="checkbox" bind:checked={secrets} />{t.withSecrets}</label>
    {#if toPdf}<PaperField />{/if}
    <button type="button" class="button primary" onclick={print}>{toPdf ? t.savePdf : t.print}</button>
  {/snippet}
</Dialog>

<!-- A dialog cannot run over several pages, so the printer is given a copy outside it. -->
<Portal><div class="printed" data-printed bind:this={printed}>{@render grid(all)}</div></Portal>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 3mm;
  }

  .printed {
    display: none;
  }

  @page cards {
    margin: 10mm;
  }

  @media print {
    :global(html:has([data-printed]), body:has([data-printed])) {
      background: white;
      color-scheme: light;
    }

    :global(body:has([data-printed]) > :not([data-printed])) {
      display: none !important;
    }

    .printed {
      display: block;
      page: cards;
    }
  }
</style>
