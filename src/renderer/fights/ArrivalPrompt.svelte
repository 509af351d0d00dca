<script lang="ts">
  import EyeOff from '~icons/eye-off.svelte';
  import { sides, type Side } from '@shared/campaign/fights';
  import type { Attempt } from '@shared/problems';
  import { settled } from '../app/bridge.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import PromptForm from '../prompts/PromptForm.svelte';
  import Combobox, { type Suggestion } from '../ui/Combobox.svelte';
  import type { Submission } from '../ui/submission.svelte';
  import { fightText } from './words';

  const t = $derived(fightText[screen.lang]);

  let form = $state<PromptForm>();
  let text = $state('');
  let side = $state<Side>();
  let hidden = $state(false);

  const read = live('fight.suggest', () => ({ text }));
  const choices = $derived.by(
    (): (Omit<Suggestion, 'pick'> & { who: { characterId: number } | { name: string } })[] => {
      const { count = 1, name = '', found = [] } = read.current ?? {};
      const times = count === 1 ? '' : `${count} × `;
      const known = found.map((one) => ({
        label: times + one.name,
        hint: t.kinds[one.kind],
        who: { characterId: one.id },
      }));
      return name ? [...known, { label: times + t.addExtra(name), who: { name } }] : known;
    },
  );
  let highlighted = $derived(read.current?.name ? 0 : -1);

  const suggestions = $derived(
    choices.map((choice, index) => ({
      ...choice,
      pick: () => {
        highlighted = index;
        return form?.send();
      },
    })),
  );

  async function submit(submission: Submission): Promise<Attempt<unknown>> {
    await settled();
    return submission.send(null, 'fight.add', {
      ...choices[highlighted]?.who,
      count: read.current?.count,
      side,
      hidden,
    });
  }
</script>

<PromptForm bind:this={form} title={t.actions.add} verb={t.add} {submit}>
  <Combobox
    class="grow"
    label={t.actions.add}
    placeholder={t.addHint}
    {suggestions}
    bind:value={text}
    bind:highlighted
  />
  <select aria-label={t.side} bind:value={side}>
    <option value={undefined}>{t.usualSide}</option>
    {#each sides as value (value)}<option {value}>{t.sides[value]}</option>{/each}
  </select>
  <button type="button" class="button hides" aria-pressed={hidden} onclick={() => (hidden = !hidden)}>
    <EyeOff size={14} />{t.hide}
  </button>
</PromptForm>
