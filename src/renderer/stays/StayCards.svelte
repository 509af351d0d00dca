<script lang="ts">
  import { formatList } from '@shared/language/format';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import { datesOf, lengthOf, rankOf, type Chapter } from '../worlds/chapter';
  import Cover from '../worlds/Cover.svelte';
  import { worldsText } from '../worlds/words';

  /** `plain` leaves out the cover, where it would be the same on every card. */
  let { stays, plain = false }: { stays: Chapter[]; plain?: boolean } = $props();

  const t = $derived(worldsText[screen.lang]);
  const mostFaces = 6;
</script>

<ol aria-label={t.stays}>
  {#each stays as stay (stay.id)}
    {const { world, travellers } = $derived(stay)}
    {const names = $derived(
      formatList(
        travellers.map(({ name }) => name),
        screen.lang,
      ),
    )}
    <li class={{ current: !stay.lastDay }}>
      {#if !plain}<div class="cover"><Cover {world} /></div>{/if}
      <div class="stack grow">
        <p class="row eyebrow">
          <span class="grow clip">{rankOf(stay, screen.lang)}</span>
          {#if !stay.lastDay}<span class="now">{t.now}</span>{/if}
        </p>
        <h3><a href={hrefOf('worlds', 'stay', stay.id)}>{world.name}</a></h3>
        <p class="small dim">{datesOf(stay, screen.lang)}</p>
        <div class="grow">
          <p class={['story', { dim: !stay.epilogue }]}>
            {(stay.epilogue || (plain ? '' : world.premise)).slice(0, 400)}
          </p>
        </div>
        <div class="row wrap foot">
          <span class="small dim">{lengthOf(stay, screen.lang)}</span>
          {#if travellers.length > 0}
            <span class="faces row small dim" role="img" aria-label={names} title={names}>
              {#each travellers.slice(0, mostFaces) as { id, name, portrait, colour } (id)}<Avatar
                  {name}
                  {portrait}
                  {colour}
                  size={24}
                />{/each}
              {#if travellers.length > mostFaces}+{travellers.length - mostFaces}{/if}
            </span>
          {/if}
        </div>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(13rem, 20cqw, 17rem), 1fr));
    gap: 12px;
  }

  .foot {
    justify-content: space-between;
    gap: 4px;
  }

  li {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-leaf);
  }

  li:hover {
    background: var(--raised);
  }

  li:has(:focus-visible) {
    outline: 2px solid var(--gold);
    outline-offset: 1px;
  }

  .current {
    border-color: var(--gold);
  }

  .now {
    color: var(--gold);
  }

  .cover {
    position: relative;
    height: 92px;
  }

  .stack {
    gap: 3px;
    padding: 10px 12px;
  }

  h3 {
    font-size: 1.3125rem;
    overflow-wrap: anywhere;
  }

  a {
    outline: 0;
    text-decoration: none;
  }

  /* The whole card is the link. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .story {
    display: -webkit-box;
    margin: 4px 0;
    overflow: hidden;
    font-size: 1rem;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .faces {
    position: relative;
    flex: none;
    gap: 2px;
  }
</style>
