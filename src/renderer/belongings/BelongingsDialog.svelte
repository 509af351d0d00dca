<script lang="ts">
  import { untrack } from 'svelte';
  import { settled } from '../app/bridge.svelte';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Menu from '../ui/Menu.svelte';
  import Holder from './Holder.svelte';
  import { belongingsText } from './words';

  let { firstId, onclose }: DialogProps & { firstId?: number } = $props();

  const t = $derived(belongingsText[screen.lang]);
  const atHand = live('roster.atHand');

  let chosenId = $state(untrack(() => firstId));
  const chosen = live('character.get', () => (chosenId ? { id: chosenId } : null));
  const others = $derived((atHand.current ?? []).filter(({ id }) => id !== chosenId));
  const party = $derived(others.filter(({ kind, dead }) => kind === 'player' && !dead));
  const strangers = $derived(others.filter((one) => !party.includes(one)));

  // The lists are not there yet when the dialog looks for its first field.
  function focusFirst(holders: HTMLElement): void {
    void settled().then(() => holders.querySelector<HTMLElement>('form input')?.focus());
  }
</script>

<Dialog title={t.title} width="74rem" {onclose}>
  {#key chosenId}
    <div class="holders" {@attach focusFirst}>
      {#if chosen.current}<Holder characterId={chosen.current.id} title={chosen.current.name} />{/if}
      <Holder characterId={null} title={t.theParty} />
      {#each party as { id, name } (id)}<Holder characterId={id} title={name} />{/each}
    </div>
  {/key}
  {#snippet footer()}
    <p class="small dim grow">{t.hint}</p>
    {#if strangers.length > 0}
      <Menu
        label={t.another}
        class="button"
        items={() => strangers.map(({ id, name }) => ({ label: name, run: () => (chosenId = id) }))}
      >
        {t.another}
      </Menu>
    {/if}
  {/snippet}
</Dialog>

<style>
  .holders {
    /* So that the dialog does not move under the mouse as lines come and go. */
    min-height: min(38rem, 100vh - 11rem);
    columns: 21rem;
    gap: 10px;
  }

  .holders > :global(*) {
    margin-bottom: 10px;
    break-inside: avoid;
  }
</style>
