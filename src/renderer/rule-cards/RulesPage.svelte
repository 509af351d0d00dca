<script lang="ts">
  import PictureInPicture from '~icons/picture-in-picture-2.svelte';
  import SlidersHorizontal from '~icons/sliders-horizontal.svelte';
  import { decks } from '@shared/messages/rule-titles';
  import { marks } from '@shared/rule-cards/card';
  import { provideActions } from '../app/actions.svelte';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import HouseRules from '../house-rules/HouseRules.svelte';
  import { rulesText } from '../house-rules/words';
  import Empty from '../ui/Empty.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { openCard } from './actions';
  import { markText } from '../ui/mark-words';
  import MarkTag from '../ui/MarkTag.svelte';
  import CardBody from './CardBody.svelte';
  import { liveCards } from './cards.svelte';

  const t = $derived(rulesText[screen.lang]);
  const tabs = $derived([
    ...decks.map((deck) => ({ value: deck, label: t.decks[deck] })),
    { value: 'house', label: t.houseRules },
  ]);
  const tab = $derived(tabs.find(({ value }) => value === route.rest[0])?.value ?? screen.setting.game);

  let search = $state('');
  let searchField = $state<HTMLElement>();
  const searching = $derived(search.trim() !== '');
  const found = liveCards(() => search);
  const cards = $derived(found.current?.filter(({ deck }) => searching || deck === tab));

  function show(...place: string[]): void {
    search = '';
    route.go('rules', ...place);
  }

  async function showOverTable(id: string): Promise<void> {
    route.go('table');
    await openCard(id);
  }

  provideActions(() => [
    {
      id: 'rules.search',
      label: t.search,
      group: t.title,
      keys: ['/'],
      page: 'rules',
      run: () => searchField?.focus(),
    },
  ]);
</script>

<section class="stack page" aria-label={t.title}>
  <header class="row wrap">
    <h2>{t.title}</h2>
    <Segmented label={t.title} options={tabs} bind:value={() => (searching ? '' : tab), show} />
    <input
      type="search"
      aria-label={t.search}
      placeholder={t.search}
      bind:value={search}
      bind:this={searchField}
    />
  </header>
  {#if tab === 'house' && !searching}
    <HouseRules />
  {:else if cards?.length === 0}
    <Empty text={t.noMatch} />
  {:else}
    <div class="scroller">
      <div class="cards">
        {#each cards as card (card.id)}
          {const title = $derived(card.title[screen.lang])}
          {const section = $derived(card.section)}
          <article aria-label={title}>
            <header class="row">
              <h3 class="grow">
                {title}
                {#if searching}<span class="eyebrow">{t.decks[card.deck]}</span>{/if}
              </h3>
              {#if section}
                <IconButton
                  icon={SlidersHorizontal}
                  label={t.change(title)}
                  onclick={() => show('house', section)}
                />
              {/if}
              <IconButton
                icon={PictureInPicture}
                label={t.overTable(title)}
                onclick={() => showOverTable(card.id)}
              />
            </header>
            <CardBody {card} />
          </article>
        {/each}
      </div>
    </div>
    <ul class="row wrap small dim">
      {#each marks as mark (mark)}<li>
          <MarkTag {mark} />
          {markText[screen.lang].markMeanings[mark]}
        </li>{/each}
    </ul>
  {/if}
</section>

<style>
  .page {
    min-height: 0;
  }

  .page > header {
    gap: 14px;
    padding-left: 12px;
  }

  input {
    width: 18rem;
    margin-left: auto;
  }

  .scroller {
    flex: 1;
    overflow-y: auto;
  }

  .cards {
    columns: 20rem;
    column-gap: var(--gap);
  }

  article {
    margin-bottom: var(--gap);
    padding: 8px 12px 12px;
    border-radius: var(--radius-leaf);
    background: var(--leaf);
    break-inside: avoid;
  }

  article header {
    gap: 0;
    margin: 0 -4px 6px 0;
  }

  ul {
    justify-content: center;
    gap: 20px;
  }
</style>
