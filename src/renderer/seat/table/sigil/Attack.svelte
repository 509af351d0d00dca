<script lang="ts">
  import type { AttackPrompt } from '@main/campaign/seats/sigil/exchange';
  import { screen } from '../../../app/screen.svelte';
  import { link } from '../../link.svelte';
  import Test from '../../rolls/Test.svelte';
  import { seatText } from '../../words';
  import Targets, { targetIn, type Picked } from '../Targets.svelte';
  import Weapons from '../Weapons.svelte';

  let { prompt }: { prompt: AttackPrompt } = $props();

  const t = $derived(seatText[screen.lang].fight);

  let picked = $state<Picked | null>(null);
  let wanted = $state<string | null>();
  /** A further attack costs more, so it is not offered as if it were due. */
  let insisting = $state(false);

  const target = $derived(targetIn(prompt.targets, picked));
  const weapon = $derived(
    prompt.weapons.find(({ name }) => name === (wanted === undefined ? prompt.weapon : wanted)) ??
      prompt.weapons[0],
  );

  async function attack(given: { dice?: string; bone: boolean }): Promise<boolean> {
    const done = await link.act('seat.attack', target?.ticket ?? null, { ...given, weapon: weapon?.name });
    if (done) insisting = false;
    return done;
  }
</script>

{#if prompt.again && !insisting}
  <button type="button" class="button" onclick={() => (insisting = true)}>{t.again}</button>
{:else if weapon}
  <Targets targets={prompt.targets} bind:picked />
  <section class="card now stack">
    {#if prompt.weapons.length > 1}<Weapons
        weapons={prompt.weapons}
        value={weapon.name}
        onchange={(name) => (wanted = name)}
      />{/if}
    <Test chances={weapon} onroll={target && attack} />
  </section>
{/if}
