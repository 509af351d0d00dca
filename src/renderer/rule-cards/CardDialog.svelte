<script lang="ts">
  import { screen } from '../app/screen.svelte';
  import { rulesText } from '../house-rules/words';
  import Dialog from '../ui/Dialog.svelte';
  import Empty from '../ui/Empty.svelte';
  import Option from '../ui/Option.svelte';
  import CardBody from './CardBody.svelte';
  import { liveCards } from './cards.svelte';

  let { first, onclose }: { first?: string; onclose: () => void } = $props();

  const t = $derived(rulesText[screen.lang]);
  const listId = $props.id();
  let search = $state('');
  let chosen = $derived(search ? undefined : first);
  const found = liveCards(() => search);
  const cards = $derived(found.current ?? []);
  const card = $derived(cards.find(({ id }) => id === chosen) ?? cards[0]);

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!move || !card) return;
    event.preventDefault();
    chosen = cards.at((cards.indexOf(card) + move) % cards.length)?.id;
  }
</script>

<Dialog title={t.title} width="48rem" {onclose}>
  <div class="columns">
    <div class="stack">
      <input
        role="combobox"
        aria-label={t.search}
        aria-expanded="true"
        aria-controls={listId}
        aria-activedescendant={card && `${listId}-${card.id}`}
        placeholder={t.search}
        autocomplete="off"
        bind:value={search}
        {onkeydown}
      />
      <div id={listId} role="listbox" aria-label={t.cards} tabindex="-1">
        {#each cards as { id, title, deck } (id)}
          <Option id="{listId}-{id}" selected={id === card?.id} onclick={() => (chosen = id)}>
            <span class="grow clip">{title[screen.lang]}</span>
            {#if deck !== screen.setting.game && deck !== 'table'}<span class="small dim">
                {t.decks[deck]}
              </span>{/if}
          </Option>
        {/each}
      </div>
    </div>
    {#if card}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long card has to scroll from the keyboard) -->
      <article class="stack" aria-label={card.title[screen.lang]} tabindex="0">
        <h3>{card.title[screen.lang]} <span class="eyebrow">{t.decks[card.deck]}</span></h3>
        <CardBody {card} />
      </article>
    {:else if found.current}
      <Empty text={t.noMatch} />
    {/if}
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 17rem minmax(0, 1fr);
    gap: 16px;
    height: min(30rem, 100vh - 110px);
  }

  [role='listbox'],
  article {
    overflow-y: auto;
  }

  article {
    padding: 2px 4px;
  }
</style>
