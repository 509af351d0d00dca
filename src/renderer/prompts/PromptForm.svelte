<script lang="ts">
  import type { Snippet } from 'svelte';
  import X from '~icons/x.svelte';
  import { shellText } from '@shared/messages/shell';
  import type { Attempt } from '@shared/problems';
  import { screen } from '../app/screen.svelte';
  import { keepFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Key from '../ui/Key.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { closePrompt, type Subject } from './prompt.svelte';

  interface Props {
    title: string;
    subjects?: Subject[];
    /** The label of its button. */
    verb: string;
    submit: (submission: Submission) => Promise<Attempt<unknown>>;
    children: Snippet;
  }

  let { title, subjects = [], verb, submit, children }: Props = $props();

  const submission = new Submission();

  /** Closes once it is accepted; refused, it stays with what was typed. */
  export async function send(): Promise<void> {
    if ((await submit(submission)).ok) closePrompt();
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    void send();
  }

  function arrive(form: HTMLFormElement): () => void {
    const giveBack = keepFocus(form);
    form.querySelector('input')?.focus();
    return giveBack;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') closePrompt();
    if (event.key === 'Enter' && event.target instanceof HTMLSelectElement) onsubmit(event);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (keys bubble up from its fields) -->
<form class="row" aria-label={title} {onsubmit} {onkeydown} {@attach arrive}>
  <span class="clip about">
    <strong>{title}</strong>
    {subjects.map(({ name }) => name).join(', ')}
  </span>
  {@render children()}
  <ProblemText problem={submission.problem} />
  <button type="submit" class="button primary">{verb}<Key chord="Enter" /></button>
  <IconButton icon={X} label={shellText[screen.lang].cancel} onclick={closePrompt} />
</form>

<style>
  .about {
    flex: none;
    max-width: 28%;
  }

  strong {
    margin-right: 4px;
    color: var(--gold);
  }
</style>
