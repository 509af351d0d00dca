<script lang="ts">
  import { joined } from '@shared/journal/description';
  import { formatDay } from '@shared/language/format';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import PrintingDialog from '../export/PrintingDialog.svelte';
  import { rosterText } from '../roster/words';
  import ProblemText from '../ui/ProblemText.svelte';
  import Prose from '../ui/Prose.svelte';
  import { plansText } from './words';

  let { noteId, onclose }: DialogProps & { noteId: number } = $props();

  const t = $derived(plansText[screen.lang]);
  const found = live('plan.printed', () => ({ noteId }));
  const title = $derived(found.current?.title || t.untitled);
</script>

<PrintingDialog {title} {onclose}>
  {#snippet pages()}
    <ProblemText problem={found.problem} />
    {#if found.current}
      {const { html, day, cast } = $derived(found.current)}
      <div class="paper" inert>
        <p class="row heading">
          <strong class="grow">{title}</strong>{day ? formatDay(day, screen.lang) : ''}
        </p>
        <div class="columns">
          <Prose {html} />
          {#if cast.length > 0}<h2>{t.cast}</h2>{/if}
          {#each cast as { id, name, role, mannerism, want, secrets } (id)}
            <p class="who">
              <strong>{name}</strong>
              {joined([role, mannerism, want && rosterText[screen.lang].wants(want)])}
              {#if secrets}<span class="secret">{rosterText[screen.lang].secret(secrets)}</span>{/if}
            </p>
          {/each}
        </div>
      </div>
    {/if}
  {/snippet}
</PrintingDialog>

<style>
  /* Ink on paper, whatever the theme. */
  .paper {
    --ink: #1b1712;
    --dim: #554d3f;
    --gold: #1b1712;
    --violet: #4d319c;
    --raised: none;
    --line: #b9b09d;
    --edge: #857b68;

    padding: 4mm;
    background: white;
    color: var(--ink);
    color-scheme: light;
    font: 10.5pt / 1.25 var(--serif);
  }

  .heading {
    align-items: baseline;
    margin-bottom: 3mm;
    border-bottom: 1.5pt solid;
  }

  .heading strong {
    font-size: 19pt;
  }

  .columns {
    columns: 2;
    column-gap: 7mm;
  }

  .who {
    margin-top: 1.5mm;
    break-inside: avoid;
  }

  .columns :global {
    .prose {
      font: inherit;
    }

    :is(h2, .prose h2):not(:first-child) {
      margin-top: 4mm;
    }

    :is(h2, .prose h2) {
      border-bottom: 1px solid var(--line);
      font-size: 13pt;
      break-after: avoid;
    }

    .card {
      padding: 1mm 2mm;
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }

    :is(.card, tr, li) {
      break-inside: avoid;
    }

    .prose .picture img {
      max-height: 45mm;
    }

    input {
      width: 3mm;
      height: 3mm;
    }
  }
</style>
