<script lang="ts">
  import type { Lang } from '@shared/language/lang';
  import type { Handout } from '@main/campaign/display/handout';
  import { pictureUrl } from '../app/screen.svelte';
  import Prose from '../ui/Prose.svelte';
  import Fitted from './Fitted.svelte';
  import { stageText } from './words';

  let { handout, lang }: { handout: Handout; lang: Lang } = $props();

  /** From this many letters, a text needs the whole width more than it needs short lines. */
  const longText = 900;

  const { kind, picture, text } = $derived(handout);
  const title = $derived(kind === 'known' ? stageText[lang].known : handout.title);
  const kicker = $derived(kind === 'session' ? stageText[lang].previously : handout.subtitle);
</script>

<article class={kind}>
  {#if picture}<img src={pictureUrl(picture)} alt={title} />{/if}
  <Fitted --align="safe center">
    <div class={['words', { long: text.length > longText }]}>
      {#if kicker}<p class="kicker">{kicker}</p>{/if}
      {#if title}<h1>{title}</h1>{/if}
      <!-- The links of a note lead nowhere on a TV. -->
      <div class="text" inert={kind === 'note' && text.includes('<a ')}>
        {#if kind === 'note'}<Prose html={text} />{:else if kind === 'known'}<ul>
            {#each text.split('\n') as line, at (at)}<li>{line}</li>{/each}
          </ul>{:else}<p class="plain">{text}</p>{/if}
      </div>
    </div>
  </Fitted>
</article>

<style>
  article {
    display: flex;
    flex: 1;
    gap: 2em;
    min-width: 0;
    min-height: 0;
  }

  img {
    align-self: center;
    width: 46%;
    max-height: 100%;
    border-radius: 0.4em;
    box-shadow: 0 0.4em 2em rgb(0 0 0 / 60%);
    object-fit: cover;
    object-position: 50% 20%;
  }

  .character img {
    object-position: top;
  }

  .words {
    justify-self: center;
    max-width: min(100%, 40em);
    overflow-wrap: anywhere;
  }

  .words.long {
    max-width: 100%;
  }

  article:has(> img) .words {
    justify-self: start;
  }

  h1 {
    padding-block: 0.08em 0.3em;
    font: 600 2.6em / 1.05 var(--serif);
    text-wrap: balance;
  }

  .text {
    font: 1.3em / 1.28 var(--serif);
  }

  ul {
    padding-left: 1em;
    list-style: disc;
  }

  li + li {
    margin-top: 0.3em;
  }

  .plain {
    white-space: pre-line;
  }

  article .text :global {
    :is(.prose, code) {
      font-size: inherit;
    }

    .prose :is(h1, h2, h3, h4, h5, h6) {
      font-size: 1.15em;
    }

    /* A width is in the pixels of the GM's screen, and grows with the text. */
    .prose img {
      width: calc(attr(width em) * 0.06);
      max-height: 62cqh;
    }

    .prose :is(blockquote, th, td) {
      padding: 0.1em 0.5em;
    }
  }
</style>
