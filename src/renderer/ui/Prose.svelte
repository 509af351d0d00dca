<script lang="ts">
  /** `html` comes from `campaign/notes/markdown.ts`, which lets no tag of the writer's through. */
  let { html }: { html: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- see above -->
<div class="prose">{@html html}</div>

<style>
  .prose {
    font: 1.0625rem / 1.35 var(--serif);
    overflow-wrap: anywhere;
  }

  .prose :global {
    > * + * {
      margin-top: 0.5em;
    }

    :is(h1, h2, h3, h4, h5, h6) {
      font: 650 1.0625rem / 1.25 var(--serif);
    }

    :is(h1, h2) {
      font-size: 1.1875rem;
    }

    :is(ul, ol) {
      padding-left: 1.3em;
      list-style: revert;
    }

    blockquote {
      padding-left: 10px;
      border-left: 2px solid var(--edge);
      font-style: italic;
    }

    code {
      font-size: 0.8125rem;
    }

    pre {
      white-space: pre-wrap;
    }

    table {
      border-collapse: collapse;
    }

    :is(th, td) {
      padding: 2px 8px;
      border: 1px solid var(--line);
    }

    hr {
      border: 0;
      border-top: 1px solid var(--line);
    }

    .mention {
      color: var(--gold);
      text-decoration-style: dotted;
    }
  }
</style>
