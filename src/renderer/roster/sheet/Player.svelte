<script lang="ts">
  import { partyColours, type Character } from '@shared/campaign/characters';
  import { currencies } from '@shared/campaign/worlds';
  import { gameTraits } from '@shared/rules/traits';
  import { act } from '../../app/call';
  import { slot } from '../../app/drafts/slots';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import { ledgerText } from '../../ledger/words';
  import Field from '../../ui/Field.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';
  import { sheetText } from './words';

  /** What only a player character has, at the head of their sheet. `onledger` leads to the lines behind the points. */
  let { character, onledger }: { character: Character; onledger: () => void } = $props();

  const t = $derived(sheetText[screen.lang]);
  const id = $derived(character.id);
  const ledger = live('ledger.get', () => ({ characterId: id }));
  // Dream points are a matter for those who hop.
  const shown = $derived(
    currencies.filter(
      (one) => one !== 'dream' || gameTraits[screen.setting.game].hops || ledger.current?.dream,
    ),
  );
  const group = $props.id();
</script>

<div class="row wrap player">
  <Field label={t.playedBy} grow>
    <SavedText value={character.playedBy} to={slot('character.update', { id }, 'playedBy')} />
  </Field>
  <div class="stack" role="radiogroup" aria-label={t.colour}>
    <span class="small dim" aria-hidden="true">{t.colour}</span>
    <div class="row swatches">
      {#each partyColours as colour (colour)}
        <input
          type="radio"
          name={group}
          aria-label={t.colours[colour]}
          title={t.colours[colour]}
          checked={colour === character.colour}
          style:background="var(--party-{colour})"
          onchange={() => act('character.update', { id, colour })}
        />
      {/each}
    </div>
  </div>
  {#each shown as currency (currency)}
    <button type="button" class="stack" title={t.toLedger} onclick={onledger}>
      <span class="small dim">
        {currency === 'dream' ? ledgerText[screen.lang].currencies.dream : t.experience}
      </span>
      <span class="figure">{ledger.current?.[currency] ?? 0}</span>
    </button>
  {/each}
</div>

<style>
  .player {
    align-items: end;
    gap: 6px 14px;
  }

  .player > :global(label) {
    flex-basis: 9rem;
  }

  .stack {
    gap: 3px;
  }

  .swatches {
    gap: 4px;
    height: 30px;
  }

  .swatches input {
    width: 24px;
    height: 24px;
    border: 3px solid var(--leaf);
    border-radius: 50%;
    appearance: none;
    cursor: pointer;
  }

  .swatches :checked {
    box-shadow: 0 0 0 2px var(--ink);
  }

  button {
    gap: 0;
    padding: 3px 10px;
    background: var(--raised);
  }

  button:hover {
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  .figure {
    font-size: 1.125rem;
  }
</style>
