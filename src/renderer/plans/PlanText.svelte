<script lang="ts">
  import type { PlanView } from '@shared/campaign/plans';
  import NoteBody from '../notes/playing/NoteBody.svelte';

  /** Part of a plan, as it plays at the Table. */
  let { plan, html }: { plan: PlanView; html: string } = $props();

  function markSecrets(body: HTMLElement): void {
    if (!html) return;
    for (const line of plan.secretLines)
      body
        .querySelector(`input[data-line="${line}"]:not(.embed *)`)
        ?.closest('li')
        ?.classList.add('to-reveal');
  }
</script>

<div data-note={plan.noteId} {@attach markSecrets}>
  <NoteBody note={{ html, version: plan.version, secret: true }} />
</div>

<style>
  div :global {
    .reading {
      cursor: auto;
    }

    .prose .read {
      padding: 0 0 0 10px;
      background: none;
    }

    .prose .read > .title {
      padding-top: 4px;
      font-size: 0.6875rem;
      letter-spacing: 0.05em;
      text-transform: uppercase;
    }

    .prose .read > :not(.title) {
      font-style: normal;
    }

    .prose .card {
      border: 0;
      background: var(--card, var(--raised));
      font: var(--text) var(--sans);
    }

    .prose .card + .card {
      margin-top: 4px;
    }

    .prose .card > .mention {
      color: inherit;
      text-decoration: none;
    }

    .prose .picture-card {
      font-weight: 400;
    }

    .prose .picture-card img {
      width: 54px;
      height: 34px;
    }

    .prose .to-reveal {
      position: relative;
      padding: 2px 0 2px 23px;
      color: var(--violet);
      font: var(--text) / 1.35 var(--sans);
    }

    .prose .to-reveal > .controls {
      display: none;
    }

    .to-reveal input {
      position: absolute;
      top: 4px;
      left: 0;
      width: 15px;
      height: 15px;
      border: 1px solid currentcolor;
      border-radius: 4px;
      appearance: none;
      cursor: pointer;
    }

    .prose .to-reveal:has(> :checked, > p > :checked) {
      color: var(--dim);
    }

    .to-reveal :checked {
      border-color: transparent;
      background: var(--green);
      clip-path: polygon(8% 56%, 16% 48%, 38% 70%, 84% 16%, 93% 24%, 39% 87%);
    }

    .to-reveal :checked:is(:hover, :focus-visible) {
      background: none;
      border-color: var(--green);
      clip-path: none;
      box-shadow:
        inset 0 0 0 3px var(--leaf),
        inset 0 0 0 8px var(--green);
    }

    .prose .to-reveal span.gm-only {
      padding: 0;
      border: 0;
      color: var(--dim);
      font-size: var(--small);
    }

    .to-reveal .mention {
      color: inherit;
    }

    [data-number]::before {
      padding: 0 5px;
      border-radius: 4px;
      background: var(--gold);
      color: var(--on-gold);
      font: 650 var(--small) / 1.4 var(--sans);
      content: attr(data-number);
    }
  }
</style>
