<script lang="ts">
  import { aims, type Declaration } from '@shared/campaign/fights';
  import { joined } from '@shared/journal/description';
  import { percent } from '@shared/language/format';
  import { shareNames, type Share } from '@shared/rules/games';
  import type { DeclarePrompt } from '@main/campaign/seats/sum/declaring';
  import { screen } from '../../../app/screen.svelte';
  import { link } from '../../link.svelte';
  import Stepper from '../../Stepper.svelte';
  import { seatText } from '../../words';
  import Targets, { targetIn, type Picked } from '../Targets.svelte';
  import Weapons from '../Weapons.svelte';

  let { prompt }: { prompt: DeclarePrompt } = $props();

  const { lang } = $derived(screen);
  const t = $derived(seatText[lang].fight);
  const actions = ['melee', 'ranged', 'other'] as const;

  /** What the player has changed of the declaration on offer. It stays on the phone until they declare. */
  let draft = $state<Partial<Omit<Declaration, 'targetId'>>>({});
  let picked = $state<Picked | null>(null);
  let changing = $state(false);

  const action = $derived(draft.action ?? prompt.action);
  const attacks = $derived(action !== 'other');
  const pool = $derived(prompt.pools[action]);
  const split = $derived(draft.split ?? pool.split);
  const aim = $derived(action === 'ranged' ? (draft.aim ?? prompt.aim) : 'none');
  const note = $derived(attacks && aim !== 'limb' ? '' : (draft.note ?? prompt.note));
  const target = $derived(targetIn(prompt.targets, picked));
  const weapon = $derived.by(() => {
    const wanted = 'weapon' in draft ? draft.weapon : action === prompt.action ? prompt.weapon : undefined;
    return pool.weapons.find(({ name }) => name === wanted) ?? pool.weapons[0];
  });
  const spare = $derived(pool.shares.reduce((dice, share) => dice - split[share], pool.size));
  const extraIn = (share: Share): number =>
    (weapon?.extra[share] ?? 0) - (share === 'precision' ? prompt.aims[aim] : 0);
  const hits = $derived.by(() => {
    const [share = 'technique'] = pool.shares;
    return prompt.hits[Math.max(0, split[share] + extraIn(share))];
  });

  /** With no die to spare, one comes from the fullest other share. */
  function step(share: Share, by: 1 | -1): void {
    const [fullest] = pool.shares.filter((other) => other !== share).sort((a, b) => split[b] - split[a]);
    const taken = by > 0 && spare <= 0 && fullest && { [fullest]: split[fullest] - 1 };
    draft.split = { ...split, ...taken, [share]: split[share] + by };
  }

  async function declare(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const ticket = attacks ? (target?.ticket ?? null) : prompt.ticket;
    if (await link.act('seat.declare', ticket, { action, weapon: weapon?.name, aim, note, split }))
      giveUpChanges();
  }

  function giveUpChanges(): void {
    [draft, picked, changing] = [{}, null, false];
  }

  const touched = $derived(picked !== null || Object.keys(draft).length > 0);
</script>

{#if prompt.declared && !changing}
  <section class="card row" aria-label={t.declared}>
    <div class="grow">
      <h2 class="eyebrow">✓ {t.declared}</h2>
      <p>
        {joined([
          t.actions[prompt.action],
          prompt.action !== 'other' && prompt.targets.find(({ chosen }) => chosen)?.name,
          prompt.note,
        ])}
      </p>
      {#if !touched}<p class="small dim">
          {pool.shares.map((share) => `${shareNames[share][lang]} ${split[share]}`).join(' · ')}
        </p>{/if}
    </div>
    <button type="button" class="button" onclick={() => (changing = true)}>{t.change}</button>
  </section>
{:else}
  <form class="stack" onsubmit={declare}>
    <div class="choices" role="group" aria-label={t.action}>
      {#each actions as each (each)}
        <button
          type="button"
          class="button"
          aria-pressed={each === action}
          onclick={() => (draft = { action: each })}
        >
          {t.actions[each]}
        </button>
      {/each}
    </div>
    {#if attacks}
      <Targets targets={prompt.targets} bind:picked />
      <h2 class="eyebrow">{joined([t.pool(pool.size), weapon?.name ?? t.bareHands])}</h2>
      {#each pool.shares as share (share)}
        <Stepper
          name={shareNames[share][lang]}
          value={split[share]}
          most={pool.caps[share]}
          extra={extraIn(share)}
          onstep={(by) => step(share, by)}
        />
      {/each}
      {#if hits}<p class="small dim">
          {t.toHit(percent(hits[0], lang), percent(hits[1], lang), prompt.against)}
        </p>{/if}
      <div class="choices">
        {#if weapon && pool.weapons.length > 1}<Weapons
            weapons={pool.weapons}
            value={weapon.name}
            onchange={(name) => (draft.weapon = name)}
          />{/if}
        {#if action === 'ranged'}
          <select aria-label={t.aim} bind:value={() => aim, (chosen) => (draft.aim = chosen)}>
            {#each aims as each (each)}<option value={each}>{t.aims[each]}</option>{/each}
          </select>
        {/if}
      </div>
    {:else}
      <p class="small dim">{t.allDefence(pool.size)}</p>
    {/if}
    {#if !attacks || aim === 'limb'}
      <input
        aria-label={t.note}
        placeholder={t.note}
        maxlength="200"
        bind:value={() => note, (typed) => (draft.note = typed)}
      />
    {/if}
    <button
      type="submit"
      class="button primary declare"
      disabled={!link.ready || spare > 0 || (attacks && !target)}
    >
      {spare > 0 ? t.spare(spare) : t.declare}
    </button>
  </form>
{/if}

<style>
  /* However many the targets, it stays in reach. */
  .declare {
    position: sticky;
    bottom: 0;
    box-shadow: 0 4px 0 8px var(--ground);
  }

  form .button.declare:disabled {
    border-color: var(--edge);
    background: var(--raised);
    color: var(--ink);
    opacity: 1;
  }
</style>
