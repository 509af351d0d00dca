<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { exportFormats, isArchive, type Scope } from '@shared/files/exports';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { deliver } from '../app/files/deliver';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { choices } from './choices.svelte';
  import DiscordMessages from './DiscordMessages.svelte';
  import EditionField from './EditionField.svelte';
  import FilePreview from './FilePreview.svelte';
  import PaperField from './PaperField.svelte';
  import { previewing } from './preview.svelte';
  import ScopeField from './ScopeField.svelte';
  import { exportText } from './words';

  let { scope: asked, onclose }: DialogProps & { scope: Scope } = $props();

  const t = $derived(exportText[screen.lang]);
  const form = $props.id();
  const submission = new Submission();

  let scope = $state.raw(untrack(() => asked));
  let players = $state(true);
  let lang = $state(screen.lang);
  let saving = $state(false);
  let messages = $state<DiscordMessages>();

  const request = $derived({ ...choices, scope, players, lang });
  const previewed = previewing(() => request);
  const preview = $derived(previewed.answer?.ok ? previewed.answer.value : undefined);
  const problem = $derived(previewed.answer?.ok === false ? previewed.answer.problem : null);
  const parts = $derived(preview?.kind === 'parts' ? preview.parts : []);

  const hint = $derived.by(() => {
    if (isArchive(request)) return t.archiveHint;
    const printsInBrowser = choices.format === 'pdf' && screen.workspace?.host === 'browser';
    return printsInBrowser ? t.printHint : t.formats[choices.format].hint;
  });

  /** The arrows then choose a format, and Enter exports. */
  function startHere(formats: HTMLElement): void {
    formats.querySelector(':checked')?.setAttribute('data-autofocus', '');
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (choices.format === 'discord') {
      if (!previewed.stale) await messages?.copyNext();
    } else if (!saving) {
      saving = true;
      const saved = await submission.send(null, 'export.save', request);
      saving = false;
      if (!saved.ok || saved.value.how === 'cancelled') return;
      onclose();
      deliver(saved.value);
    }
  }
</script>

{#snippet choice(label: string, control: Snippet<[string]>)}
  <div class="choice"><span class="small dim" aria-hidden="true">{label}</span>{@render control(label)}</div>
{/snippet}

{#snippet edition(label: string)}<EditionField {label} bind:players />{/snippet}

{#snippet format(label: string)}
  <div class="formats" {@attach startHere}>
    <Segmented
      {label}
      bind:value={choices.format}
      options={exportFormats.map((value) => ({ value, label: t.formats[value].name }))}
    />
  </div>
  <p class="small dim hint">{hint}</p>
{/snippet}

{#snippet content(label: string)}
  <Segmented
    {label}
    bind:value={choices.storyOnly}
    options={[
      { value: false, label: t.everything },
      { value: true, label: t.story },
    ]}
  />
{/snippet}

{#snippet language(label: string)}
  <Segmented
    {label}
    bind:value={lang}
    options={[
      { value: 'fr', label: 'Français' },
      { value: 'en', label: 'English' },
    ]}
  />
{/snippet}

{#snippet paper()}<PaperField />{/snippet}

<Dialog title={t.title} width="68rem" {onclose}>
  <div class="columns">
    <form id={form} onsubmit={submit}>
      <ScopeField bind:scope />
      {@render choice(t.edition, edition)}
      {@render choice(t.format, format)}
      {@render choice(t.lang, language)}
      {#if choices.format !== 'csv'}{@render choice(t.content, content)}{/if}
      {#if choices.format === 'pdf'}{@render choice(t.paper, paper)}{/if}
    </form>
    <div class={['preview', { gm: !players }]} inert={previewed.stale}>
      {#if preview?.kind === 'parts'}
        {#key parts}<DiscordMessages bind:this={messages} {parts} />{/key}
      {:else if preview}
        <FilePreview {preview} />
      {/if}
    </div>
  </div>
  {#snippet footer()}
    <div class="grow">
      <ProblemText problem={submission.problem ?? problem} />
      {#if preview && !preview.whole}<p class="small dim">{t.partial}</p>{/if}
      {#if parts.length > 0}<p class="small dim">{t.parts(parts.length)}</p>{/if}
    </div>
    <button class="button primary" {form} aria-busy={saving}>
      {choices.format === 'discord' ? t.copyPart((messages?.nextIndex() ?? 0) + 1) : t.save}
    </button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 17.5rem minmax(0, 1fr);
    gap: 14px;
    height: min(44rem, 100vh - 158px);
  }

  form {
    display: flex;
    flex-direction: column;
    gap: 10px;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }

  .choice {
    display: grid;
    gap: 3px;
  }

  .choice :global([role='radiogroup']) {
    display: grid;
    grid-template-columns: 1fr 1fr;
    width: auto;
    text-align: center;
  }

  .formats :global([role='radiogroup']) {
    grid-template-columns: repeat(3, auto);
  }

  /* Two lines for every format, so that the fields below keep still. */
  .hint {
    min-height: 2lh;
  }

  .preview {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }

  .preview[inert] {
    opacity: 0.4;
    transition: opacity 0s 0.15s;
  }

  .preview.gm {
    border-color: var(--violet);
  }
</style>
