<script lang="ts">
  import { untrack } from 'svelte';
  import { importedKinds, sameNameChoices, type ImportedKind } from '@shared/files/imports';
  import { importText } from '@shared/messages/imports';
  import { act } from '../app/call';
  import { openDialog } from '../app/dialogs.svelte';
  import { base64Of } from '../app/files/pick';
  import { notify } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import { loadRules } from '../house-rules/editing';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import ColumnChoices from './ColumnChoices.svelte';
  import Findings from './Findings.svelte';
  import { Preview } from './preview.svelte';

  let { files, onclose }: { files: File[]; onclose: () => void } = $props();

  const t = $derived(importText[screen.lang]);
  let place = $state(0);
  let running = $state(false);
  const preview = $derived(new Preview(files[place] ?? new File([], '')));
  const found = $derived(preview.found);
  const sameName = $derived(preview.choices.sameName ?? 'skip');
  const count = $derived(found ? found.total - (sameName === 'skip' ? found.namesakes : 0) : 0);
  const last = $derived(place === files.length - 1);
  const rank = $derived(files.length > 1 ? ` (${place + 1}/${files.length})` : '');

  $effect(() => {
    const shown = preview;
    untrack(() => shown.choose({}));
    return () => shown.close();
  });

  function goOn(): void {
    if (last) onclose();
    else place++;
  }

  async function run(): Promise<void> {
    if (running || count === 0) return;
    running = true;
    const source = await preview.source();
    const reply = source.ok ? await act('import.run', source.value) : source;
    running = false;
    if (!reply.ok) return;
    notify(t.done(reply.value));
    goOn();
  }

  async function takeRules(): Promise<void> {
    await loadRules(await base64Of(preview.file));
    goOn();
  }

  function takeArchive(): Promise<void> {
    return openDialog(import('../archive/ImportingDialog.svelte'), { file: preview.file });
  }

  // A file of Paravent's that holds something else than characters is sent where it belongs.
  const main = $derived.by(() => {
    if (preview.problem?.code === 'import.isRules') return { label: t.loadRules, run: takeRules };
    if (preview.problem?.code === 'import.isArchive') return { label: t.openArchive, run: takeArchive };
    return { label: t.run(count), run, idle: running || count === 0 };
  });
</script>

<Dialog
  title="{t.title} · {preview.file.name || t.pasted}{rank}"
  width={found?.layout ? '64rem' : '40rem'}
  {onclose}
>
  <ProblemText problem={preview.problem} />
  {#if found}
    <div class={['panes', { tall: found.layout }]}>
      {#if found.layout}<ColumnChoices {preview} {found} layout={found.layout} />{/if}
      <Findings {preview} {found} />
    </div>
  {/if}
  {#snippet footer()}
    <div class="row wrap grow">
      {#if found?.kindless}
        <label class="row">
          <span class="small dim">{t.kind}</span>
          <select
            value={preview.choices.kind ?? 'npc'}
            onchange={(event) => preview.choose({ kind: event.currentTarget.value as ImportedKind })}
          >
            {#each importedKinds as kind (kind)}<option value={kind}>{t.kinds[kind]}</option>{/each}
          </select>
        </label>
      {/if}
      {#if found?.namesakes}
        <span class="small">{t.namesakes(found.namesakes)}</span>
        <Segmented
          label={t.namesakes(found.namesakes)}
          options={sameNameChoices.map((value) => ({ value, label: t.sameName[value] }))}
          bind:value={() => sameName, (chosen) => preview.choose({ sameName: chosen })}
        />
      {/if}
    </div>
    <button type="button" class="button" onclick={goOn}>{last ? t.cancel : t.next}</button>
    <!-- Never `disabled`, so that it has the focus from the start and Enter imports. -->
    <button type="button" class="button primary" aria-disabled={main.idle} onclick={main.run}>
      {main.label}
    </button>
  {/snippet}
</Dialog>

<style>
  .panes {
    display: flex;
    gap: 20px;
    max-height: min(32rem, 100vh - 170px);
  }

  .tall {
    height: 32rem;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
