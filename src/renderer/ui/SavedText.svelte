<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { ClassValue } from 'svelte/elements';
  import type { Attempt, Problem } from '@shared/problems';
  import { flushDraft, keepRefused, saveSoon } from '../app/drafts';
  import { notifyProblem } from '../app/notices.svelte';
  import ProblemText from './ProblemText.svelte';

  interface Props {
    value: string;
    /** Give its command a merge key, so that a run of typing undoes as one. */
    save: (text: string) => Promise<Attempt<unknown>>;
    multiline?: boolean;
    placeholder?: string;
    class?: ClassValue;
    'aria-label'?: string;
  }

  // Put it in a `{#key}` of the row that it edits, or a draft would follow the GM to the next row.
  let { value, save, multiline = false, ...rest }: Props = $props();

  /** What the GM typed. While there is one, no refetch and no refusal can take it away. */
  let draft = $state<string | null>(null);
  let problem = $state.raw<Problem | null>(null);
  let editing = false;
  let saveDraft: Props['save'] | undefined;
  let gone = false;

  async function send(): Promise<void> {
    const text = draft;
    if (text === null || !saveDraft) return;
    const reply = await saveDraft(text);
    problem = reply.ok ? null : reply.problem;
    if (problem?.code.startsWith('file.') || problem?.code === 'operation.disconnected') keepRefused(send);
    if (problem && gone) notifyProblem(problem);
    if (reply.ok && draft === text && !editing) draft = null;
  }

  function type(text: string): void {
    draft = text;
    editing = true;
    saveDraft = save;
    saveSoon(send);
  }

  function onblur(): void {
    editing = false;
    if (draft === value) draft = null;
    if (draft === null) problem = null;
    else saveSoon(send);
    // A field also blurs as it is removed, when only `onDestroy` still sees the row that it was about.
    queueMicrotask(() => flushDraft(send));
  }

  onDestroy(() => {
    gone = true;
    flushDraft(send);
  });
</script>

{#if multiline}
  <textarea bind:value={() => draft ?? value, type} {onblur} aria-invalid={Boolean(problem)} {...rest}
  ></textarea>
{:else}
  <input
    bind:value={() => draft ?? value, type}
    {onblur}
    aria-invalid={Boolean(problem)}
    autocomplete="off"
    {...rest}
  />
{/if}
<ProblemText {problem} />
