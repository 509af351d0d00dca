<script lang="ts">
  import { joined } from '@shared/journal/description';
  import type { Address } from '@main/workspace/phones/addresses';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import Field from '../ui/Field.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { phonesText } from './words';

  const t = $derived(phonesText[screen.lang]);
  const submission = new Submission();

  let addresses = $state.raw<Address[]>();
  // One that may be reached from outside is only ever the GM's own choice.
  let address = $derived(addresses?.find(({ kind }) => kind !== 'other')?.address ?? '');

  async function look(): Promise<void> {
    const reply = await act('phones.addresses', {});
    if (reply.ok) addresses = reply.value;
  }

  void look();
</script>

<form class="stack" onsubmit={(event) => submission.send(event, 'phones.open', { address })}>
  <p>{t.pitch}</p>
  <p class="dim">{t.trust}</p>
  {#if addresses && !addresses.some(({ kind }) => kind === 'local')}<p class="bad">{t.noNetwork}</p>{/if}
  <Field label={t.address}>
    <select bind:value={address}>
      {#each addresses ?? [] as each, index (index)}
        <option value={each.address}>{joined([each.address, each.adapter, t.kinds[each.kind]])}</option>
      {/each}
    </select>
  </Field>
  <div class="row">
    <button type="button" class="button" onclick={look}>{t.lookAgain}</button>
    <button type="submit" class="button primary" data-autofocus>{t.open}</button>
  </div>
  <ProblemText problem={submission.problem} />
</form>

<style>
  .row {
    justify-content: flex-end;
  }
</style>
