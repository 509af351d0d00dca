<script lang="ts">
  import { gameNames, games, type Game } from '@shared/rules/games';
  import { gameTraits } from '@shared/rules/traits';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Field from '../ui/Field.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { welcomeText } from './words';

  const t = $derived(welcomeText[screen.lang]);
  const submission = new Submission();

  let name = $state('');
  let worldName = $state('');
  let game = $state<Game>('sum');
  let genre = $derived(gameTraits[game].genre);
  const genres = live('kits.builtIn', () => ({ lang: screen.lang }));
  let hops = $derived(gameTraits[game].hops);
</script>

<Leaf title={t.newCampaign}>
  <form
    class="stack grow"
    onsubmit={(event) =>
      submission.send(event, 'campaign.create', {
        name,
        game,
        worldName,
        hops,
        stock: { genre, lang: screen.lang },
      })}
  >
    <Field label={t.name}><input bind:value={name} aria-invalid={submission.blames('name')} /></Field>
    <div class="row">
      <Field label={t.firstWorld} grow>
        <input bind:value={worldName} aria-invalid={submission.blames('worldName')} />
      </Field>
      <Field label={t.genre} grow>
        <select bind:value={genre}>
          <option value="">{t.anyGenre}</option>
          {#each (genres.current ?? []).toSorted((a, b) => a.name.localeCompare(b.name)) as one (one.id)}
            <option value={one.id}>{one.name}</option>
          {/each}
        </select>
      </Field>
    </div>
    <Segmented
      label={t.game}
      options={games.map((value) => ({ value, label: gameNames[value] }))}
      bind:value={game}
    />
    <label class="row"><input type="checkbox" bind:checked={hops} />{t.hops}</label>
    <ProblemText problem={submission.problem} />
    <button class="button primary">{t.create}</button>
  </form>
</Leaf>

<style>
  form {
    gap: 11px;
  }

  button {
    min-height: 34px;
    margin-top: auto;
  }
</style>
