<script lang="ts">
  import type { DialogProps } from '../../app/dialogs.svelte';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import PrintingDialog from '../../export/PrintingDialog.svelte';
  import ProblemText from '../../ui/ProblemText.svelte';
  import { charactersText } from '../list/words';
  import Card from './Card.svelte';

  let { ids, onclose }: DialogProps & { ids: number[] } = $props();

  const t = $derived(charactersText[screen.lang]);
  const cards = live('characters.cards', () => ({ ids }));
  const all = $derived(cards.current ?? []);
  const previewed = 8;

  let secrets = $state(true);
</script>

<PrintingDialog title={t.cards(ids.length)} {onclose}>
  {#snippet pages(whole)}
    {#if !whole}<ProblemText problem={cards.problem} />{/if}
    <div class="cards">
      {#each whole ? all : all.slice(0, previewed) as character (character.id)}<Card
          {character}
          {secrets}
        />{/each}
    </div>
    {#if !whole && all.length > previewed}<p class="dim">{t.andMore(all.length - previewed)}</p>{/if}
  {/snippet}
  {#snippet options()}
    <label class="row grow secret"><input type="checkbox" bind:checked={secrets} />{t.withSecrets}</label>
  {/snippet}
</PrintingDialog>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 3mm;
  }
</style>
