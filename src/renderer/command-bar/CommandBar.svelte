<script module lang="ts">
  import { soon } from '../ui/later';

  const ArrivalPrompt = soon(() => import('../fights/ArrivalPrompt.svelte'));
  const StatePrompt = soon(() => import('../condition/StatePrompt.svelte'));
</script>

<script lang="ts">
  import { screen } from '../app/screen.svelte';
  import HealthPrompt from '../condition/HealthPrompt.svelte';
  import RenamePrompt from '../fights/RenamePrompt.svelte';
  import { closePrompt, prompt } from '../prompts/prompt.svelte';
  import CommandLine from './CommandLine.svelte';
  import { barText } from './words';

  $effect(() => closePrompt);
</script>

<section data-command-bar aria-label={barText[screen.lang].label}>
  {#key prompt.current}
    {const asked = prompt.current}
    {#if asked?.kind === 'arrival'}
      <ArrivalPrompt />
    {:else if asked?.kind === 'state'}
      <StatePrompt subjects={asked.subjects} />
    {:else if asked?.kind === 'rename'}
      {#each asked.subjects as subject (subject.id)}<RenamePrompt {subject} />{/each}
    {:else if asked}
      <HealthPrompt kind={asked.kind} subjects={asked.subjects} />
    {/if}
  {/key}
  <CommandLine hidden={prompt.current !== null} />
</section>

<style>
  section {
    position: relative;
    border: 1px solid var(--line);
    border-radius: var(--radius-leaf);
    background: var(--leaf);
  }

  section:has(:global(:is(input, select):focus)) {
    border-color: var(--gold);
  }

  section :global(form) {
    gap: 10px;
    height: 38px;
    padding: 0 6px 0 14px;
  }

  /* The bar's own frame shows the focus. */
  section :global([role='combobox']) {
    padding: 0;
    border: 0;
    background: none;
    font-size: 1rem;
    outline: 0;
  }

  section :global(::placeholder) {
    font-size: var(--text);
  }
</style>
