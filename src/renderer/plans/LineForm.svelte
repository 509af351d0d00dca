<script lang="ts">
  import type { Snippet } from 'svelte';
  import X from '~icons/x.svelte';
  import type { Attempt } from '@shared/problems';
  import { screen } from '../app/screen.svelte';
  import { shellText } from '@shared/messages/shell';
  import { takeFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { plansText } from './words';

  interface Props {
    label: string;
    hint: string;
    /** `chosen` is the value of the button that was pressed. */
    send: (submission: Submission, text: string, chosen: string) => Promise<Attempt<unknown>>;
    onclose: () => void;
    /** Submit buttons, in the place of “Add”. Enter takes the first. */
    children?: Snippet;
  }

  /** One line, asked for in place. It goes when it is accepted, or sent empty. */
  let { label, hint, send, onclose, children }: Props = $props();

  const submission = new Submission();
  let text = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const chosen = event.submitter?.getAttribute('value') ?? '';
    if (!text.trim() || (await send(submission, text, chosen)).ok) onclose();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onclose();
  }
</script>

<form class="row wrap grow" {onsubmit}>
  <input
    class="grow"
    aria-label={label}
    placeholder={hint}
    maxlength="500"
    autocomplete="off"
    bind:value={text}
    {onkeydown}
    {@attach takeFocus}
  />
  {#if children}{@render children()}{:else}<button type="submit" class="button">
      {plansText[screen.lang].add}
    </button>{/if}
  <IconButton icon={X} label={shellText[screen.lang].cancel} onclick={onclose} />
  <ProblemText problem={submission.problem} />
</form>

<style>
  form {
    gap: 4px;
  }

  input {
    flex-basis: 8rem;
  }
</style>
