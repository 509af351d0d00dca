<script lang="ts">
  /** `html` comes from `campaign/notes/markdown/`, which lets no tag of the writer's through. */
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
    > * + *,
    :is(blockquote, .embed) > * + * {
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
      overflow-wrap: break-word;
    }

    img {
      max-width: 100%;
      max-height: 70vh;
      border-radius: var(--radius);
      object-fit: contain;
      object-position: left;
      vertical-align: middle;
    }

    .picture {
      cursor: zoom-in;
    }

    .picture-card {
      display: flex;
      align-items: center;
      gap: 10px;
      margin-left: -5px;
      font: 600 var(--text) var(--sans);
      text-decoration: none;
    }

    .picture-card img {
      width: 80px;
      height: 50px;
      object-fit: cover;
    }

    hr {
      border: 0;
      border-top: 1px solid var(--line);
    }

    .mention {
      color: var(--gold);
      text-decoration-style: dotted;
    }

    .missing {
      color: var(--dim);
      font: inherit;
      text-decoration: underline dashed;
    }

    mark {
      padding: 0 2px;
      border-radius: 3px;
      background: color-mix(in srgb, var(--gold) 28%, transparent);
      color: inherit;
    }

    :is(.tag, .roll) {
      padding: 0 5px;
      border-radius: var(--radius);
      background: var(--raised);
      font: 500 0.8125em var(--sans);
    }

    .tag {
      color: var(--dim);
    }

    .roll {
      box-shadow: inset 0 0 0 1px var(--edge);
      font-weight: 650;
    }

    .box {
      margin-left: -1.3em;
      list-style: none;
    }

    :is(.callout, .embed) {
      padding: 0.4em 0.7em 0.5em;
      border-radius: 0 var(--radius) var(--radius) 0;
      border-left: 2px solid var(--edge);
      background: var(--raised);
      font-style: normal;
    }

    .embed {
      background: none;
    }

    .title {
      color: var(--dim);
      font: 600 0.75em var(--sans);
    }

    .read > :not(.title) {
      font-style: italic;
    }

    .gm-only,
    .gm-only > .title {
      border-color: var(--violet);
      color: var(--violet);
    }

    /* Never colour alone. */
    :is(span, dl).gm-only,
    blockquote.gm-only {
      border: 1px dashed var(--violet);
      border-radius: var(--radius);
    }

    span.gm-only {
      padding: 0 3px;
    }

    .properties {
      display: grid;
      grid-template-columns: fit-content(35%) 1fr;
      gap: 1px 10px;
      padding: 4px 8px;
      font: var(--small) var(--sans);
    }

    dt {
      font-weight: 600;
    }

    .footnotes {
      color: var(--dim);
      font-size: 0.875em;
    }
  }
</style>
