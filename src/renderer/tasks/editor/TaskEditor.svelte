<script lang="ts">
  import { untrack } from 'svelte';
  import EyeOff from '~icons/eye-off.svelte';
  import { gameOfKind, taskKinds, type TaskKind, type TaskSetup } from '@shared/campaign/tasks';
  import { taskWords } from '@shared/messages/task-words';
  import type { DialogProps } from '../../app/dialogs.svelte';
  import { mayPass } from '../../app/drafts/draft-store';
  import { drafts } from '../../app/drafts/drafts';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import { rollPanelText } from '../../rolls/words';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Key from '../../ui/Key.svelte';
  import ProblemText from '../../ui/ProblemText.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { finishedSetup, offeredTerms } from '../drafts';
  import { holdFocus } from '../focus';
  import { openTask, unfinished } from '../open.svelte';
  import { taskPanelText } from '../panel/words';
  import { tasksText } from '../words';
  import type { TaskEditing } from './open';
  import TaskFields from './TaskFields.svelte';
  import { taskEditorText } from './words';

  let { task, like, onprepared, onclose }: DialogProps & TaskEditing = $props();

  const t = $derived(taskEditorText[screen.lang]);
  const submission = new Submission();
  const form = $props.id();
  const roster = live('roster.atHand');

  const game = untrack(() => task?.game ?? (like && gameOfKind[like.kind])) ?? screen.setting.game;
  const draft = unfinished.draft?.game === game ? unfinished.draft.setup : undefined;
  const key = untrack(() => `task ${task?.id}`);
  const { opening } = drafts;
  const waiting = drafts.get(key)?.value as TaskSetup | undefined;
  const model = structuredClone(waiting) ?? untrack(() => $state.snapshot(task ?? like)) ?? draft;
  const kinds = taskKinds.filter((kind) => (gameOfKind[kind] ?? game) === game);

  let setup = $state<TaskSetup>(
    model ?? {
      ...offeredTerms('clock', []),
      name: '',
      secret: false,
      threshold: 3,
      sides: ['', ''],
      clues: [],
      notes: '',
    },
  );
  let offered = Boolean(model);

  function chooseKind(kind: TaskKind): void {
    Object.assign(setup, offeredTerms(kind, roster.current ?? []));
  }

  // The first offer waits for the roster, so that it names a player character.
  $effect.pre(() => {
    if (offered || !roster.current) return;
    offered = true;
    untrack(() => chooseKind(kinds[0] ?? 'clock'));
  });

  const finished = (): TaskSetup => finishedSetup($state.snapshot(setup));

  async function create(event: Event, prepared: boolean): Promise<void> {
    const reply = await submission.send(event, 'task.create', { ...finished(), prepared });
    if (!reply.ok) return;
    unfinished.draft = null;
    const tell = onprepared;
    onclose();
    tell?.(reply.value);
    if (!prepared) openTask.id = reply.value.id;
  }

  /** However the GM leaves, the changes are kept. If they are refused, leaving again gives them up. */
  async function leave(event?: Event): Promise<void> {
    if (!task) {
      const written = setup.name || setup.notes || setup.clues.some(({ text }) => text);
      unfinished.draft = written ? { game, setup: $state.snapshot(setup) } : null;
      return onclose();
    }
    const givingUp = submission.problem !== null && event?.type !== 'submit';
    if (event?.target instanceof HTMLDialogElement && !givingUp) event.target.showModal();
    const value = finished();
    const input = { ...value, id: task.id };
    const reply = await submission.send(event ?? null, 'task.revise', input);
    const earlier = drafts.get(key);
    if (reply.ok && earlier) drafts.discard(earlier.id);
    // A failing disk is no fault of the form's, whose changes wait for it with the other drafts.
    const waits = !reply.ok && mayPass(reply.problem);
    if (waits) {
      const text = [value.notes, ...value.clues.map((clue) => clue.text)].filter(Boolean).join('\n');
      const typed = {
        key,
        opening,
        value,
        name: 'task.revise',
        input,
        byPlace: false,
        label: value.name,
        text,
      };
      drafts.put(typed, { send: 'now' });
    }
    if (reply.ok || waits || givingUp) onclose();
  }

  function onsubmit(event: SubmitEvent): void {
    void (task ? leave(event) : create(event, Boolean(onprepared)));
  }
</script>

<Dialog title={task ? t.editing : tasksText[screen.lang].create} width="50rem" onclose={leave}>
  <form id={form} class="stack" tabindex="-1" {onsubmit} {@attach holdFocus}>
    <div class="row name">
      <Field label={t.name} grow>
        <input bind:value={setup.name} aria-invalid={submission.blames('name')} autocomplete="off" />
      </Field>
      <button
        type="button"
        class="button hides"
        aria-pressed={setup.secret}
        onclick={() => (setup.secret = !setup.secret)}
      >
        <EyeOff size={14} />{rollPanelText[screen.lang].secret}
      </button>
    </div>
    {#if !task}
      <Segmented
        label={t.kind}
        options={kinds.map((value) => ({ value, label: taskWords[screen.lang].kinds[value] }))}
        bind:value={() => setup.kind, chooseKind}
      />
    {/if}
    <p class="small dim">{t.about[setup.kind]}</p>
    {#if roster.current}<TaskFields bind:setup {game} roster={roster.current} id={task?.id} />{/if}
    <Field label={t.notes} secret><textarea bind:value={setup.notes}></textarea></Field>
  </form>
  {#snippet footer()}
    <div class="grow"><ProblemText problem={submission.problem} /></div>
    {#if !task && !onprepared}<button type="button" class="button" onclick={(event) => create(event, true)}>
        {t.prepare}
      </button>{/if}
    <button type="submit" {form} class="button primary">
      {task ? t.done : onprepared ? t.prepare : taskPanelText[screen.lang].begin}<Key chord="Enter" />
    </button>
  {/snippet}
</Dialog>

<style>
  form {
    gap: 10px;
    outline: 0;
  }

  .name {
    align-items: flex-end;
  }
</style>
