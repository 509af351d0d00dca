<script lang="ts">
  import EyeOff from '~icons/eye-off.svelte';
  import { formatSpan, minutesIn } from '@shared/campaign/world-time';
  import { fold, matches, withDigits } from '@shared/language/text';
  import type { Attempt } from '@shared/problems';
  import type { Input } from '@main/api';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import type { Subject } from '../prompts/prompt.svelte';
  import PromptForm from '../prompts/PromptForm.svelte';
  import Combobox, { type Suggestion } from '../ui/Combobox.svelte';
  import type { Submission } from '../ui/submission.svelte';
  import { promptText } from './prompt-words';
  import { conditionText } from './words';

  let { subjects }: { subjects: Subject[] } = $props();

  const t = $derived(promptText[screen.lang]);
  const fight = live('fight.table');
  const time = live('time.get');

  let form = $state<PromptForm>();
  let text = $state('');
  let secret = $state(false);
  let chosenLasting = $state.raw<Input<'state.give'>['lasting']>();

  const [, named = '', hours] = $derived(/^(.*?)(?:\s+(\d+) ?(?:h|hours?|heures?))?\s*$/isu.exec(text) ?? []);
  // A bare number at the end counts rounds. After a space it may come from AZERTY's unshifted row.
  const [, words = '', digits] = $derived(/^(.*?)(?:\s*(\d+|(?<=\s)[&é"'(è_ç-]))?\s*$/su.exec(named) ?? []);
  const rounds = $derived(digits ? Number(withDigits(digits)) : undefined);
  const typedLasting = $derived.by(() => {
    if (hours)
      return {
        lasting: { until: 'hours', hours: Number(hours) } as const,
        text: formatSpan(Number(hours) * minutesIn.hour, screen.lang),
      };
    if (rounds === undefined) return null;
    return { lasting: { until: 'rounds', rounds } as const, text: conditionText[screen.lang].rounds(rounds) };
  });

  const choices = $derived.by((): { label: string; what: { ruleId: string } | { name: string } }[] => {
    const { rules, game } = screen.setting;
    const known = rules.states
      .filter((rule) => rule.game === game && matches(rule.name[screen.lang], words))
      .map(({ id, name }) => ({ label: name[screen.lang], what: { ruleId: id } }));
    const madeUp = words && !known.some(({ label }) => fold(label) === fold(words));
    return madeUp ? [...known, { label: t.newState(words), what: { name: words } }] : known;
  });
  let highlighted = $derived(words ? 0 : -1);

  const suggestions: Suggestion[] = $derived(
    choices.map(({ label }, index) => ({
      label,
      hint: typedLasting?.text,
      pick: () => {
        highlighted = index;
        return form?.send();
      },
    })),
  );

  function submit(submission: Submission): Promise<Attempt<unknown>> {
    const lasting = typedLasting?.lasting ?? chosenLasting;
    return submission.send(null, 'state.give', {
      characterIds: subjects.map(({ id }) => id),
      ...choices[highlighted]?.what,
      lasting,
      // Given again to set its length, a secret state stays secret.
      secret: secret || undefined,
    });
  }
</script>

<PromptForm bind:this={form} title={t.state} {subjects} verb={t.apply} {submit}>
  <Combobox
    class="grow"
    label={t.state}
    placeholder={t.stateHint[screen.setting.game]}
    {suggestions}
    bind:value={text}
    bind:highlighted
  />
  <select aria-label={t.lasting} disabled={typedLasting !== null} bind:value={chosenLasting}>
    <option value={undefined}>{typedLasting?.text ?? t.until.usual}</option>
    <option value={{ until: 'persistent' }}>{t.until.persistent}</option>
    {#each time.current ? [1, 4, 8, 24] : [] as count (count)}
      <option value={{ until: 'hours', hours: count }}>
        {formatSpan(count * minutesIn.hour, screen.lang)}
      </option>
    {/each}
    {#if fight.current}
      <option value={{ until: 'fightEnd' }}>{t.until.fightEnd}</option>
      {#each fight.current.order as { character: { id, name } } (id)}
        {#each ['turnStart', 'turnEnd'] as const as until (until)}
          <option value={{ until, characterId: id }}>{t.until[until](name)}</option>
        {/each}
      {/each}
    {/if}
  </select>
  <button type="button" class="button hides" aria-pressed={secret} onclick={() => (secret = !secret)}>
    <EyeOff size={14} />{t.secretState}
  </button>
</PromptForm>

<style>
  select {
    max-width: 14rem;
  }
</style>
