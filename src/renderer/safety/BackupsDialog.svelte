<script lang="ts">
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { notify } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Empty from '../ui/Empty.svelte';
  import Timeline from './Timeline.svelte';
  import { stepTitle, when } from './wording';
  import { safetyText } from './words';

  let { onclose }: DialogProps = $props();

  const t = $derived(safetyText[screen.lang]);
  const list = live('backup.list');
  const status = live('file.status');
  const frozen = $derived(status.current?.trouble?.frozen ?? false);
  const backups = $derived(list.current?.backups ?? []);

  // By path, so that a backup which arrives meanwhile does not move the choice to its neighbour.
  let chosenPath = $state<string>();
  const selected = $derived(
    Math.max(
      0,
      backups.findIndex(({ path }) => path === chosenPath),
    ),
  );
  const chosen = $derived(backups[selected]);
  const summary = live('backup.summary', () => (chosen ? { path: chosen.path } : null));

  async function backUp(): Promise<void> {
    if ((await act('backup.make', {})).ok) notify(t.backedUp);
  }

  async function use(operation: 'backup.restore' | 'backup.openCopy'): Promise<void> {
    if (!chosen) return;
    const { openedCopy } = t;
    const reply = await act(operation, { path: chosen.path });
    if (reply.ok && reply.value) notify(openedCopy(reply.value));
  }
</script>

{#if list.current}
  <Dialog title={t.backups} width="50rem" {onclose}>
    {#if chosen}
      <div class="columns">
        <Timeline
          label={t.backups}
          items={backups}
          bind:selected={() => selected, (index) => (chosenPath = backups[index]?.path)}
        >
          {#snippet row({ at, reason, current, elsewhere })}
            <time datetime={at}>{when(at)}</time>
            <span class="grow clip dim">{t.reasons[reason]}</span>
            {#if current}<span class="chip">{t.current}</span>{:else if elsewhere}<span class="chip dim">
                {t.elsewhere}
              </span>{/if}
          {/snippet}
        </Timeline>
        <div class="stack" aria-live="polite">
          {#if summary.current}
            {const { name, world, lastStep } = $derived(summary.current)}
            <div>
              <h3 class="clip">{name}</h3>
              <p class="story dim clip">{world}</p>
            </div>
            <ul>
              {#each t.contents(summary.current) as count (count)}<li>{count}</li>{/each}
              <li class="dim">{t.size(chosen.size)}</li>
            </ul>
            {#if lastStep}
              <div>
                <p class="eyebrow">{t.lastChange}</p>
                <p class="clip">{stepTitle(lastStep)}</p>
              </div>
            {/if}
          {:else if summary.current === null}
            <p class="bad">{t.unreadable}</p>
          {/if}
          <p class="hint small dim">{frozen ? t.cannotRestore : t.restoreHint}</p>
        </div>
      </div>
    {:else}
      <Empty text={t.noBackups} />
    {/if}
    <div class="folder small dim">
      {#if chosen}<p>{t.room(t.size(list.current.size), t.size(list.current.budget))}</p>{/if}
      <p>{t.folder(list.current.folder)}</p>
    </div>
    {#snippet footer()}
      <button type="button" class="button" onclick={backUp}>{t.backUpNow}</button>
      <span class="grow"></span>
      <button
        type="button"
        class={['button', { primary: frozen }]}
        disabled={!chosen}
        onclick={() => use('backup.openCopy')}
      >
        {t.openCopy}
      </button>
      <button
        type="button"
        class={['button', { primary: !frozen }]}
        disabled={!chosen || frozen}
        onclick={() => use('backup.restore')}
      >
        {t.restore}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 15rem;
    gap: 16px;
  }

  time {
    flex: none;
    font-variant-numeric: tabular-nums;
  }

  .hint {
    margin-top: auto;
  }

  .folder {
    margin-top: var(--gap);
    overflow-wrap: anywhere;
  }
</style>
