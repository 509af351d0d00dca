<script lang="ts">
  import type { DialogProps } from '../app/dialogs.svelte';
  import { deliver } from '../app/files/deliver';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import EditionField from '../export/EditionField.svelte';
  import { exportText } from '../export/words';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { vaultText } from './words';

  let { onclose }: DialogProps = $props();

  const t = $derived(vaultText[screen.lang]);
  const form = $props.id();
  const submission = new Submission();
  const mostShown = 500;

  let players = $state(true);

  const contents = live('vault.contents', () => ({ players, lang: screen.lang }));
  const paths = $derived(contents.current ?? []);

  async function submit(event: SubmitEvent): Promise<void> {
    const saved = await submission.send(event, 'vault.export', { players, lang: screen.lang });
    if (!saved.ok || saved.value.how === 'cancelled') return;
    onclose();
    deliver(saved.value);
  }
</script>

<Dialog title={t.exportTitle} width="36rem" {onclose}>
  <form id={form} class="stack" onsubmit={submit}>
    <p>{t.exportHint}</p>
    <EditionField label={exportText[screen.lang].edition} bind:players />
    <h3 class="eyebrow">{t.files(paths.length)}</h3>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
    <ul class="small" aria-label={t.files(paths.length)} tabindex="0">
      {#each paths.slice(0, mostShown) as path (path)}<li class="clip">{path}</li>{/each}
      {#if paths.length > mostShown}<li class="dim">{t.more(paths.length - mostShown)}</li>{/if}
    </ul>
    <ProblemText problem={submission.problem} />
  </form>
  {#snippet footer()}
    <button class="button primary" {form}>{exportText[screen.lang].save}</button>
  {/snippet}
</Dialog>

<style>
  ul {
    height: min(16rem, 30vh);
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
    overflow-y: auto;
  }
</style>
