<script lang="ts">
  import { screen } from '../app/screen.svelte';
  import type { Subject } from '../prompts/prompt.svelte';
  import PromptForm from '../prompts/PromptForm.svelte';
  import { fightText } from './words';

  let { subject }: { subject: Subject } = $props();

  const t = $derived(fightText[screen.lang].combatant);

  let name = $derived(subject.name);
</script>

<PromptForm
  title={t.rename}
  subjects={[subject]}
  verb={t.rename}
  submit={(submission) => submission.send(null, 'character.update', { id: subject.id, name })}
>
  <input
    class="grow"
    aria-label={t.newName}
    autocomplete="off"
    bind:value={name}
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
</PromptForm>
