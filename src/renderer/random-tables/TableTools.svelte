<script lang="ts">
  import { tick } from 'svelte';
  import Dices from '~icons/dices.svelte';
  import type { Input } from '@main/api';
  import { act } from '../app/call';
  import { sayRolled } from '../app/say-rolled';
  import { screen } from '../app/screen.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { tablesText } from './words';

  interface Props {
    at: () => Input<'note.rollTable'>;
    die: string;
    /** A list is seldom meant to be rolled, so all it shows is a menu. */
    list: boolean;
  }

  let { at, die, list }: Props = $props();

  const t = $derived(tablesText[screen.lang]);

  let field = $state<HTMLInputElement>();
  let dice = $state('');
  let asksDice = $state(false);

  async function roll(secret = true): Promise<void> {
    const reply = await act('note.rollTable', { ...at(), secret, dice: dice.trim() || undefined });
    if (!reply.ok) return;
    dice = '';
    sayRolled(reply.value);
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    void roll();
  }

  async function askDice(): Promise<void> {
    asksDice = true;
    await tick();
    field?.focus();
  }

  function items(): MenuItem[] {
    const forList = [
      { label: t.rollList, run: () => roll() },
      { label: t.withRealDice(die), run: askDice },
    ];
    return [...(list ? forList : []), { label: t.rollInPublic, run: () => roll(false) }];
  }
</script>

{#if !list || asksDice}
  <form class="row" {onsubmit}>
    <button type="submit" class="button"><Dices size={14} />{t.rollTable(die)}</button>
    <input
      bind:this={field}
      bind:value={dice}
      aria-label={t.realDice}
      placeholder={t.realDice}
      inputmode="numeric"
      autocomplete="off"
    />
  </form>
{/if}
<Menu label={list ? t.listMenu : t.tableMenu} {items} />

<style>
  form {
    gap: 4px;
  }

  input {
    width: 5.5rem;
    min-width: 0;
  }
</style>
