<script lang="ts">
  import Dices from '~icons/dices.svelte';
  import Plus from '~icons/plus.svelte';
  import Route from '~icons/route.svelte';
  import { joined } from '@shared/journal/description';
  import { gameNames } from '@shared/rules/games';
  import { live } from '../app/live.svelte';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { choosePack } from '../packs/actions';
  import { packsText } from '../packs/words';
  import Leaf from '../ui/Leaf.svelte';
  import { prepareWorld } from '../worlds/actions';
  import { hopText } from '../worlds/hop-words';
  import { worldsText } from '../worlds/words';

  let { worldId, atLog, inventing }: { worldId: number; atLog: boolean; inventing: boolean } = $props();

  const t = $derived(worldsText[screen.lang]);
  const worlds = live('world.list');
  const groups = $derived(
    Object.groupBy(worlds.current ?? [], ({ current, visits }) =>
      current ? 'here' : visits ? 'visited' : 'prepared',
    ),
  );
</script>

<Leaf title={t.worlds}>
  <a class="row side-link" href={hrefOf('worlds')} aria-current={atLog ? 'page' : undefined}>
    <Route size={16} />{t.log}
  </a>
  <a class="row side-link" href={hrefOf('worlds', 'invent')} aria-current={inventing ? 'page' : undefined}>
    <Dices size={16} />{hopText[screen.lang].invent}
  </a>
  {#each ['here', 'prepared', 'visited'] as const as group (group)}
    {#if groups[group]}
      <h3 class="eyebrow"><span class={{ secret: group === 'prepared' }}>{t[group]}</span></h3>
      <ul>
        {#each groups[group] as { id, name, genre, game, colour, visits } (id)}
          <li>
            <a
              class="row side-link"
              href={hrefOf('worlds', id)}
              aria-current={id === worldId ? 'page' : undefined}
            >
              <span class="spine" style:background={colour}></span>
              <span class="grow">
                <span class="name">{name}</span>
                <span class="small dim clip">
                  {joined([visits > 1 && t.visits(visits), genre || gameNames[game]])}
                </span>
              </span>
            </a>
          </li>
        {/each}
      </ul>
    {/if}
  {/each}
  {#snippet footer()}
    <button class="button" onclick={prepareWorld}><Plus size={14} />{hopText[screen.lang].prepare}</button>
    <button class="button quiet" onclick={choosePack}>{packsText[screen.lang].importShort}</button>
  {/snippet}
</Leaf>

<style>
  h3 {
    margin: 14px 0 4px;
  }

  .spine {
    align-self: stretch;
    width: 4px;
    border-radius: 2px;
  }

  .clip {
    display: block;
  }

  .name {
    display: block;
    overflow-wrap: anywhere;
    font: 600 1.0625rem / 1.2 var(--serif);
  }

  button {
    width: 100%;
  }
</style>
