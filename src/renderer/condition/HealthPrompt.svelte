<script lang="ts">
  import { generalTrack } from '@shared/rules/games';
  import { screen } from '../app/screen.svelte';
  import type { Subject } from '../prompts/prompt.svelte';
  import PromptForm from '../prompts/PromptForm.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import { promptText } from './prompt-words';

  let { kind, subjects }: { kind: 'damage' | 'heal'; subjects: Subject[] } = $props();

  const t = $derived(promptText[screen.lang]);
  const { tracks } = $derived(screen.setting[screen.setting.game]);

  let points = $state<number>();
  let track = $state(generalTrack);
</script>

<PromptForm
  title={t[kind]}
  {subjects}
  verb={t.apply}
  submit={(submission) =>
    submission.send(null, `health.${kind}`, {
      characterIds: subjects.map(({ id }) => id),
      points: points ?? 0,
      track,
    })}
>
  <NumberInput aria-label={t.points} bind:value={points} />
  {#if tracks.length > 0}
    <select aria-label={t.track} bind:value={track}>
      {#each tracks as { id, name } (id)}<option value={id}>
          {name[screen.lang]}
        </option>{/each}
    </select>
  {/if}
  <span class="grow"></span>
</PromptForm>
