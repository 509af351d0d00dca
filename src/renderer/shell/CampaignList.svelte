<script lang="ts">
  import X from '~icons/x.svelte';
  import { joined } from '@shared/journal/description';
  import { gameNames } from '@shared/rules/games';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import OfferBackup from '../safety/OfferBackup.svelte';
  import { when } from '../safety/wording';
  import Empty from '../ui/Empty.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { welcomeText } from './words';

  const t = $derived(welcomeText[screen.lang]);
  const list = live('campaign.list');
  const submission = new Submission();
  const problem = $derived(submission.problem ?? screen.workspace?.startProblem);

  let typedPath = $state('');
</script>

{#snippet campaign(path: string, name: string, detail: string, namesake = false)}
  <button
    type="button"
    class="grow"
    title={path}
    onclick={() => submission.send(null, 'campaign.open', { path })}
  >
    <span class="story clip">{name}</span>
    <span class="small dim clip">{detail}</span>
    {#if namesake}<span class="small dim path">{path}</span>{/if}
  </button>
{/snippet}

<Leaf title={t.recent}>
  {#if list.current}
    {const { recent, others } = $derived(list.current)}
    {#if recent.length + others.length === 0}<Empty text={t.noRecent} />{/if}
    <ul>
      {#each recent as { path, name, game, openedAt, missing, namesake } (path)}
        <li class="row">
          {@render campaign(
            path,
            name,
            joined([gameNames[game], missing ? t.missing : when(openedAt)]),
            namesake,
          )}
          {#if missing}<IconButton
              icon={X}
              label={t.forget(name)}
              onclick={() => act('campaign.forget', { path })}
            />{/if}
        </li>
      {/each}
      {#each others as path (path)}
        <li class="row">{@render campaign(path, path.replace(/.*[/\\]|\.paravent$/g, ''), path)}</li>
      {/each}
    </ul>
  {/if}
  {#snippet footer()}
    <div class="stack">
      <ProblemText {problem} />
      <OfferBackup {problem} />
      {#if screen.workspace?.host === 'desktop'}
        <button type="button" class="button" onclick={() => submission.send(null, 'campaign.choose', {})}>
          {t.browse}
        </button>
      {:else}
        <form class="row" onsubmit={(event) => submission.send(event, 'campaign.open', { path: typedPath })}>
          <input class="grow" aria-label={t.path} placeholder={t.path} bind:value={typedPath} />
          <button class="button">{t.open}</button>
        </form>
      {/if}
    </div>
  {/snippet}
</Leaf>

<style>
  li button {
    display: grid;
    padding: 5px 8px;
  }

  /* Whole, since two paths may differ anywhere. */
  .path {
    overflow-wrap: anywhere;
  }

  li button:hover {
    background: var(--raised);
  }
</style>
