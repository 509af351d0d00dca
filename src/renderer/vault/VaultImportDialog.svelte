<script lang="ts">
  import { onMount } from 'svelte';
  import type { ConflictChoice, NoteUse } from '@shared/files/vaults';
  import { vaultMessages } from '@shared/messages/vaults';
  import type { Problem } from '@shared/problems';
  import type { Value } from '@main/api';
  import { send, whileBusy } from '../app/bridge.svelte';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { dropUpload } from '../app/files/upload';
  import { notices } from '../app/notices.svelte';
  import { goTo } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { sendVault, type Chosen, type VaultSource } from './chosen';
  import Conflicts from './Conflicts.svelte';
  import FileProblems from './FileProblems.svelte';
  import IncomingNotes from './IncomingNotes.svelte';
  import { vaultText } from './words';

  interface Props extends DialogProps {
    chosen: Chosen;
    /** For one text file, which may be a table of characters. */
    asCharacters?: () => unknown;
  }

  let { chosen, asCharacters, onclose }: Props = $props();

  const t = $derived(vaultText[screen.lang]);
  const submission = new Submission();
  const mostMissing = 30;

  let closed = false;
  let source: VaultSource | undefined;
  let share = $state(0);
  let running = $state(false);
  let problem = $state.raw<Problem | null>(null);
  let found = $state.raw<Value<'vault.preview'>>();
  let uses = $state.raw<Record<string, NoteUse>>({});
  let conflicts = $state.raw<Record<string, ConflictChoice>>({});

  const taken = $derived(found?.notes.filter(({ path }) => uses[path] !== 'skip') ?? []);
  const disputed = $derived(taken.filter(({ fate }) => fate === 'conflict').map(({ path }) => path));
  const count = $derived(
    taken.filter(({ path, fate }) =>
      fate === 'conflict' ? (conflicts[path] ?? 'keep') !== 'keep' : fate !== 'same',
    ).length,
  );
  const idle = $derived(running || !found || taken.length + found.pictures === 0);

  async function read(): Promise<void> {
    const sent = await sendVault(chosen, (done) => ((share = done), !closed));
    if (sent.ok) source = sent.value;
    if (closed) return forget();
    const reply = sent.ok ? await send<Value<'vault.preview'>>('vault.preview', sent.value) : sent;
    if (reply.ok) found = reply.value;
    else problem = reply.problem;
  }

  function forget(): void {
    closed = true;
    if (source) dropUpload(source.upload);
  }

  onMount(() => {
    void whileBusy(read());
    return forget;
  });

  async function run(): Promise<void> {
    if (idle || !source) return;
    const close = onclose;
    running = true;
    const reply = await submission.send(null, 'vault.import', { ...source, uses, conflicts });
    running = false;
    if (!reply.ok) return;
    // A folder's notes are not left to be looked for.
    if (!closed && reply.value.folders > 0) goTo('notes');
    else if (!closed) close();
    const { unchanged, kept, ...changes } = reply.value;
    notices.show({
      text: vaultMessages[screen.lang].counts(reply.value),
      undoable: Object.values(changes).some(Boolean),
    });
  }

  function readAsCharacters(): void {
    const reread = asCharacters;
    onclose();
    reread?.();
  }
</script>

<Dialog title={[t.title, found?.name].filter(Boolean).join(' · ')} width="62rem" {onclose}>
  <ProblemText problem={submission.problem ?? problem} />
  {#if found}
    {const { notes, folders, pictures, leftOut, remarks, missing } = $derived(found)}
    <div class="panes">
      <IncomingNotes title={t.found(notes.length, folders, pictures)} {notes} bind:uses />
      {#if disputed.length + leftOut.length + remarks.length + missing.length > 0}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
        <section class="stack" aria-label={t.remarks} tabindex="0">
          {#if disputed.length > 0}<Conflicts paths={disputed} bind:conflicts />{/if}
          <FileProblems title={t.leftOut(leftOut.length)} problems={leftOut} />
          <FileProblems title={t.remarks} problems={remarks} />
          {#if missing.length > 0}
            {const more = $derived(
              missing.length > mostMissing ? [t.more(missing.length - mostMissing)] : [],
            )}
            <p class="small dim">
              {vaultMessages[screen.lang].missing([...missing.slice(0, mostMissing), ...more])}
            </p>
          {/if}
        </section>
      {/if}
    </div>
  {:else if !problem}
    <progress value={share} aria-label={t.reading}></progress>
  {/if}
  {#snippet footer()}
    <span class="grow small secret">{t.secret}</span>
    {#if asCharacters}
      <button type="button" class="button" onclick={readAsCharacters}>{t.asCharacters}</button>
    {/if}
    <button type="button" class="button" onclick={onclose}>{t.cancel}</button>
    <!-- Never `disabled`, so that it has the focus from the start and Enter imports. -->
    <button type="button" class="button primary" aria-disabled={idle} onclick={run}>{t.run(count)}</button>
  {/snippet}
</Dialog>

<style>
  .panes {
    display: flex;
    gap: 20px;
    max-height: min(34rem, 100vh - 170px);
  }

  section {
    flex: 0 0 40%;
    min-width: 0;
    padding-right: 4px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  progress {
    width: 100%;
    accent-color: var(--gold);
  }

  [aria-disabled='true'] {
    opacity: 0.45;
  }
</style>
