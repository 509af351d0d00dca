<script lang="ts">
  import { tick } from 'svelte';
  import type { Draft } from '../../app/drafts/draft-store';
  import { drafts } from '../../app/drafts/drafts';
  import { draftsText } from '../../app/drafts/words';
  import { notify } from '../../app/notices.svelte';
  import { screen } from '../../app/screen.svelte';
  import ProblemText from '../ProblemText.svelte';

  // Each refused draft: under its field while the GM is in it and there is room, or else in the corner.
  const t = $derived(draftsText[screen.lang]);
  const refused = $derived(drafts.refused);

  /** In pixels. */
  const card = { width: 320, height: 190 };
  const excerptLength = 300;

  let under = $state.raw<{ id: string; top: number; left: number } | null>(null);

  async function place(): Promise<void> {
    await tick();
    const field = document.activeElement?.closest<HTMLElement>('[data-draft]');
    const id = drafts.get(field?.dataset.draft ?? '')?.id;
    const box = field?.getBoundingClientRect();
    under =
      id && box && box.bottom > 0 && box.bottom + card.height < innerHeight
        ? { id, top: box.bottom + 4, left: Math.min(box.left, innerWidth - card.width - 16) }
        : null;
  }

  $effect(() => {
    if (refused.length === 0) return undefined;
    void place();
    const moves = ['focusin', 'focusout', 'scroll', 'resize'];
    for (const move of moves) window.addEventListener(move, place, true);
    return () => moves.forEach((move) => window.removeEventListener(move, place, true));
  });

  async function copy({ text }: Draft): Promise<void> {
    await navigator.clipboard.writeText(text);
    notify(t.copied);
  }
</script>

{#if refused.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (a click leaves the focus in the field) -->
  <section class="refused stack" aria-label={t.notSaved} onmousedown={(event) => event.preventDefault()}>
    {#each refused as draft (draft.id)}
      {const at = $derived(under?.id === draft.id ? under : null)}
      <div
        class={['floating stack', { at }]}
        style:width="{card.width}px"
        style:top={at && `${at.top}px`}
        style:left={at && `${at.left}px`}
      >
        <p class="small clip"><strong>{t.notSaved}</strong>{at ? '' : ` · ${draft.label}`}</p>
        {#if !at && draft.text}<p class="small dim excerpt">{draft.text.slice(0, excerptLength)}</p>{/if}
        <ProblemText problem={draft.problem} />
        <div class="row wrap">
          {#if draft.opening !== null}
            <button type="button" class="button" onclick={() => drafts.send(draft.id)}>{t.retry}</button>
          {/if}
          {#if draft.text}<button type="button" class="button" onclick={() => copy(draft)}>
              {t.copy}
            </button>{/if}
          <button type="button" class="button" onclick={() => drafts.discard(draft.id)}>{t.discard}</button>
        </div>
      </div>
    {/each}
  </section>
{/if}

<style>
  .refused {
    position: fixed;
    z-index: 24;
    right: 12px;
    bottom: 68px;
    min-width: 1px;
    min-height: 1px;
    max-height: 60vh;
    overflow-y: auto;
  }

  /* A dialog draws its own. */
  :global(body > dialog[open]) ~ .refused {
    display: none;
  }

  .floating {
    flex: none;
    gap: 6px;
    padding: 8px 12px 10px;
    border-color: var(--red);
    background: var(--raised);
  }

  .at {
    position: fixed;
  }

  .excerpt {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
