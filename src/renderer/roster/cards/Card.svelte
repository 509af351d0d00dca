<script lang="ts">
  import { describedItem, itemText } from '@shared/campaign/belongings';
  import type { CharacterCard } from '@shared/campaign/characters';
  import { joined } from '@shared/journal/description';
  import { signed } from '@shared/language/format';
  import { gameParts } from '../../app/game-parts';
  import { live } from '../../app/live.svelte';
  import { pictureUrl, screen } from '../../app/screen.svelte';
  import { belongingsText } from '../../belongings/words';
  import { ledgerText } from '../../ledger/words';
  import { sheetText } from '../sheet/words';
  import { rosterText } from '../words';

  /** Ink on paper, whatever the theme. Without `secrets` it holds only what is public. */
  let { character, secrets }: { character: CharacterCard; secrets: boolean } = $props();

  const t = $derived(sheetText[screen.lang]);
  const parts = gameParts();
  const lang = $derived(screen.lang);
  const sheet = $derived(character.sheet);
  const player = $derived(character.kind === 'player');
  // A player may see their own figures.
  const withFigures = $derived(secrets || player);
  const ledger = live('ledger.get', () => (player ? { characterId: character.id } : null));

  const points: [string, string[]][] = $derived.by(() => {
    const { experience, dream } = ledger.current ?? {};
    return [
      [t.experience, experience === undefined ? [] : [String(experience)]],
      [ledgerText[lang].currencies.dream, dream ? [String(dream)] : []],
    ];
  });

  const figures: [string, string[]][] = $derived.by(() => {
    if (!sheet || !withFigures) return [];
    const { initiative, pools } = character;
    return [
      ...character.tracks.map(({ name, max }): [string, string[]] => [
        name[lang],
        [max > 12 ? String(max) : '○'.repeat(max)],
      ]),
      [
        t.initiative,
        initiative ? [`${initiative.dice}d10${initiative.bonus ? signed(initiative.bonus) : ''}`] : [],
      ],
      [t.pool, pools ? [`${t.reaches.melee} ${pools.melee}`, `${t.reaches.ranged} ${pools.ranged}`] : []],
      [
        t.lists.skills,
        character.skills.map(({ name, level, target }) => `${name[lang]} ${level} (${target ?? '–'})`),
      ],
      ...parts[sheet.game].cardLines(sheet),
      [t.lists.armour, sheet.armour.map(({ name, protection }) => `${name} ${protection}`)],
      [t.lists.powers, sheet.powers.map(({ name }) => name)],
      [t.lists.gear, sheet.gear.map(describedItem)],
      [belongingsText[lang].purse, sheet.purse.map((coins) => itemText('purse', coins))],
    ];
  });

  const lines = $derived(
    [
      ...[...points, ...figures].map(([title, items]) => [title, items.join(', ')]),
      ...(secrets
        ? [
            [t.mannerism, character.mannerism],
            [t.want, character.want],
            [t.secrets, character.secrets],
          ]
        : []),
    ].filter(([, text]) => text),
  );
</script>

<article class={{ player }} style:--own={character.colour && `var(--party-${character.colour})`}>
  <div class="row">
    {#if character.portrait}<img src={pictureUrl(character.portrait)} alt="" />{/if}
    <div class="grow">
      <h3>{character.name}</h3>
      <p>
        {joined([
          player && character.playedBy,
          character.role,
          secrets && character.faction,
          secrets && !player && rosterText[lang].attitudes[character.attitude],
        ])}
      </p>
    </div>
  </div>
  {#if character.description}<p class="description">{character.description}</p>{/if}
  {#if sheet && withFigures}
    <ul class={{ four: character.scores.length === 4 }}>
      {#each character.scores as { id, name, total } (id)}
        <li><span class="clip">{name[lang]}</span><strong>{total ?? '–'}</strong></li>
      {/each}
    </ul>
  {/if}
  {#each lines as [title, text], index (index)}<p><strong>{title}</strong> {text}</p>{/each}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 1.2mm;
    min-height: 62mm;
    padding: 4mm;
    border: 1px solid #777;
    border-radius: 3mm;
    background: white;
    color: black;
    font-size: 8.5pt;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  .player {
    border-top: 2mm solid var(--own);
  }

  img {
    width: 20mm;
    height: 20mm;
    border-radius: 2mm;
    object-fit: cover;
    object-position: top;
  }

  h3 {
    font-size: 15pt;
  }

  p {
    white-space: pre-wrap;
  }

  .description {
    font: 10.5pt / 1.25 var(--serif);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1mm;
  }

  .four {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  li {
    display: flex;
    justify-content: space-between;
    padding: 0.5mm 1.5mm;
    border: 1px solid #bbb;
    border-radius: 1mm;
    white-space: nowrap;
  }
</style>
