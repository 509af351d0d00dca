<script lang="ts">
  import { act } from '../app/call';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { importArchive } from '../archive/import-archive';
  import { archiveText } from '../archive/words';
  import icon from '../ui/icon.svg';
  import CampaignList from './CampaignList.svelte';
  import NewCampaign from './NewCampaign.svelte';
  import { preferenceActions } from './preference-actions';
  import { welcomeText } from './words';

  const t = $derived(welcomeText[screen.lang]);

  let preparing = $state(false);

  // It takes a moment, and a second click would make a second copy.
  async function openExample(): Promise<void> {
    if (preparing) return;
    preparing = true;
    await act('campaign.openExample', { lang: screen.lang });
    preparing = false;
  }

  // Whichever campaign is opened from here starts at the Table.
  route.go('table');
</script>

<main class="stack" tabindex="-1">
  <header class="row">
    <img src={icon} alt="" width="64" height="64" />
    <div class="grow">
      <h1>Paravent</h1>
      <p class="story dim">{t.tagline}</p>
    </div>
    {#each preferenceActions().slice(0, 2) as { id, label, run } (id)}
      <button type="button" class="button quiet" onclick={() => run()}>{label}</button>
    {/each}
  </header>
  <div class="leaves">
    <NewCampaign />
    <CampaignList />
  </div>
  <div class="example row">
    <button type="button" class="button" aria-busy={preparing} onclick={openExample}>
      {t.example}
    </button>
    <p class="dim grow">{preparing ? t.preparingExample : t.exampleHint}</p>
    <button type="button" class="button quiet" onclick={importArchive}>
      {archiveText[screen.lang].importArchive}
    </button>
  </div>
</main>

<style>
  main {
    justify-content: center;
    max-width: 58rem;
    min-height: 100vh;
    margin: auto;
    padding: 24px;
    outline: 0;
  }

  header {
    gap: 16px;
    margin-bottom: 16px;
  }

  h1 {
    color: var(--gold);
    font-size: 2.5rem;
    line-height: 1;
  }

  .leaves {
    display: grid;
    grid-template: 21.5rem / 1fr 1fr;
    gap: var(--gap);
  }

  .example {
    gap: 14px;
    padding: 12px;
    border-radius: var(--radius-leaf);
    background: var(--leaf);
  }
</style>
