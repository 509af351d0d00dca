<script lang="ts">
  import { untrack } from 'svelte';
  import Clapperboard from '~icons/clapperboard.svelte';
  import EyeOff from '~icons/eye-off.svelte';
  import { provideActions } from '../app/actions.svelte';
  import { screen } from '../app/screen.svelte';
  import { releaseFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Key from '../ui/Key.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { keepUnsent, unsentLine } from './unsent';
  import { journalText } from './words';

  /** With `sessionId`, it is on the Sessions page and writes in that one. */
  let { sessionId, onwritten }: { sessionId?: number; onwritten: (entryId: number) => void } = $props();

  const t = $derived(journalText[screen.lang]);
  const submission = new Submission();

  let field: HTMLTextAreaElement;
  const opening = screen.workspace?.opening;
  let campaignPath = screen.workspace?.path ?? '';
  const keptFor = untrack(() => sessionId);
  let { text, secret, scene } = $state(unsentLine(campaignPath, keptFor));
  $effect(() => {
    // It follows its campaign into a copy, and never into another campaign.
    const path = screen.workspace?.opening === opening ? screen.workspace?.path : null;
    if (path && path !== campaignPath) {
      keepUnsent(campaignPath, { text: '', secret, scene }, keptFor);
      campaignPath = path;
    }
    keepUnsent(campaignPath, { text, secret, scene }, keptFor);
  });

  function begin(as: { secret?: boolean; scene?: boolean }): void {
    ({ secret = secret, scene = scene } = as);
    field.focus();
  }

  async function write(): Promise<void> {
    const line = { text: text.trim(), secret, sessionId };
    if (!line.text) return;
    const asScene = scene;
    // Reset at once: a second Enter must not write it twice, nor a late reply make the next line public.
    text = '';
    secret = scene = false;
    const reply = await submission.send(null, asScene ? 'journal.markScene' : 'journal.write', line);
    if (reply.ok) {
      onwritten(reply.value.id);
    } else {
      text = line.text + text;
      begin({ secret: secret || line.secret, scene: asScene });
    }
  }

  /** As in the command bar, `>>` at the start makes the line GM-only. */
  function type(typed: string): void {
    text = typed.replace(/^\s*>>\s*/, '');
    secret ||= text !== typed;
  }

  function onkeydown(event: KeyboardEvent): void {
    const sending = event.key === 'Enter' && !event.shiftKey && !event.isComposing;
    if (!sending && event.key !== 'Escape') return;
    event.preventDefault();
    releaseFocus();
    if (sending) void write();
    else if (!text) secret = scene = false;
  }

  provideActions(() =>
    [
      { id: 'journal.write', label: t.write, keys: ['j'], run: () => begin({}) },
      {
        id: 'journal.writeSecret',
        label: t.writeSecret,
        keys: ['mod+j'],
        run: () => begin({ secret: true }),
      },
      { id: 'journal.markScene', label: t.markScene, keys: ['shift+j'], run: () => begin({ scene: true }) },
    ].map((action) => ({
      ...action,
      id: sessionId ? `${action.id}InSession` : action.id,
      group: t.title,
      page: sessionId ? 'sessions' : 'table',
    })),
  );
</script>

<div class="row composer">
  <div class="field grow">
    <textarea
      bind:this={field}
      bind:value={() => text, type}
      class={['story', { secret }]}
      rows="1"
      aria-label={scene ? t.markScene : secret ? t.writeSecret : t.write}
      placeholder={t.placeholders[scene ? 'scene' : secret ? 'secret' : 'line']}
      {onkeydown}></textarea>
    <span class="dim"><Key chord="j" /></span>
  </div>
  <IconButton
    icon={Clapperboard}
    label={t.markScene}
    aria-pressed={scene}
    onclick={() => begin({ scene: !scene })}
  />
  <IconButton
    icon={EyeOff}
    label={t.gmOnly}
    class="hides"
    aria-pressed={secret}
    onclick={() => begin({ secret: !secret })}
  />
</div>
<ProblemText problem={submission.problem} />

<style>
  .composer {
    align-items: flex-end;
    gap: 3px;
  }

  .composer > :global(.button) {
    margin-bottom: 2px;
  }

  .field {
    position: relative;
  }

  textarea {
    display: block;
    width: 100%;
    max-height: 9rem;
  }

  textarea.secret {
    border-color: var(--violet);
    outline-color: var(--violet);
  }

  span {
    position: absolute;
    top: 6px;
    right: 9px;
    pointer-events: none;
  }

  textarea:is(:focus, :not(:placeholder-shown)) + span {
    display: none;
  }
</style>
