<script lang="ts">
  import TriangleAlert from '~icons/triangle-exclamation-point.svelte';
  import type { Value } from '@main/api';
  import { provideActions, type Action } from '../app/actions.svelte';
  import { notify } from '../app/notices.svelte';
  import { explained } from '../app/explain';
  import { screen } from '../app/screen.svelte';
  import Field from '../ui/Field.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { openBackups } from './actions';
  import { safetyText } from './words';

  let { trouble }: { trouble: NonNullable<Value<'file.status'>['trouble']> } = $props();

  const t = $derived(safetyText[screen.lang]);
  const replaced = $derived(trouble.problem.code === 'file.replaced');
  const damaged = $derived(trouble.problem.code === 'file.damaged');
  const cause = $derived(
    trouble.problem.code === 'file.foreign'
      ? t.overwritten(screen.workspace?.path ?? '')
      : explained(trouble.problem),
  );
  const inBrowser = $derived(screen.workspace?.host === 'browser');
  const submission = new Submission();

  let typedPath = $state<string>();

  async function goOnInCopy(event: Event | null): Promise<void> {
    const path = inBrowser ? (typedPath ?? trouble.suggestedPath) : undefined;
    const { movedTo } = t;
    const reply = await submission.send(event, 'file.goOnInCopy', { path });
    if (reply.ok && reply.value) notify(movedTo(reply.value));
  }

  async function retry(): Promise<void> {
    const { savingAgain } = t;
    if ((await submission.send(null, 'file.retry', {})).ok) notify(savingAgain);
  }

  const settle = (version: 'ours' | 'theirs') => async () => {
    const said = trouble.intact && t.settled[version];
    if ((await submission.send(null, 'file.settle', { version })).ok && said) notify(said);
  };

  const remedies: Action[] = $derived(
    [
      { id: 'file.keepOurs', label: t.keepOurs, disabled: !replaced || !trouble.intact, run: settle('ours') },
      { id: 'file.takeTheirs', label: t.takeTheirs, disabled: !replaced, run: settle('theirs') },
      { id: 'file.retry', label: t.retry, disabled: replaced || damaged, run: retry },
      { id: 'file.backups', label: t.backups, disabled: trouble.intact && !damaged, run: openBackups },
    ]
      .filter(({ disabled }) => !disabled)
      .map((remedy) => ({ ...remedy, group: t.notSaved })),
  );

  provideActions(() => [
    ...remedies,
    {
      id: 'file.goOnInCopy',
      label: t.goOnInCopy,
      group: t.notSaved,
      disabled: !trouble.intact,
      run: () => goOnInCopy(null),
    },
  ]);

  // Refused text is in this page alone. Electron would not ask: it would silently refuse to close.
  function onbeforeunload(event: Event): void {
    if (inBrowser) event.preventDefault();
  }
</script>

<svelte:window {onbeforeunload} />

<div class="stack">
  <div role="alert">
    <h2 class="row bad"><TriangleAlert size={18} />{t.notSaved}</h2>
    <p>{cause}</p>
    <p class="dim">{!trouble.intact ? t.notIntact : replaced ? t.bothKept : t.textKept}</p>
  </div>
  <form class="row wrap" onsubmit={goOnInCopy}>
    {#if trouble.intact}
      {#if inBrowser}
        <div class="path">
          <Field label={t.copyPath}>
            <input bind:value={() => typedPath ?? trouble.suggestedPath, (path) => (typedPath = path)} />
          </Field>
        </div>
      {/if}
      <button class="button primary">{t.goOnInCopy}</button>
    {/if}
    {#each remedies as { id, label, run } (id)}
      <button type="button" class="button" onclick={run}>{label}</button>
    {/each}
  </form>
  <ProblemText problem={submission.problem} />
</div>

<style>
  h2 {
    margin-bottom: 4px;
    font-size: 1.125rem;
  }

  p {
    overflow-wrap: anywhere;
  }

  .path {
    flex-basis: 100%;
  }
</style>
