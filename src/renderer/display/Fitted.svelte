<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Nobody scrolls a TV: what is inside shrinks a little to fit, and past that, turns its own pages. */
  let { children }: { children: Snippet } = $props();

  const scales = [1, 0.93, 0.86, 0.8, 0.75];
  /** In milliseconds, for an unhurried reader. */
  const timePerLetter = 60;
  const shortestPage = 15_000;

  function fit(frame: HTMLElement): () => void {
    let pager: ReturnType<typeof setInterval> | undefined;
    const excess = (): number => frame.scrollHeight - frame.clientHeight;

    function turnPage(): void {
      const top = frame.scrollTop >= excess() - 1 ? 0 : frame.scrollTop + frame.clientHeight * 0.7;
      frame.scrollTo({ top, behavior: 'smooth' });
    }

    function pageTime(): number {
      const lettersInView = (frame.textContent.length * frame.clientHeight) / frame.scrollHeight;
      return Math.max(shortestPage, lettersInView * timePerLetter);
    }

    function refit(): void {
      clearInterval(pager);
      const fits = scales.some((scale) => {
        frame.style.fontSize = `${scale}em`;
        return excess() <= 1;
      });
      frame.toggleAttribute('data-overflowing', !fits);
      // A turn order follows whoever is up.
      const current = frame.querySelector<HTMLElement>('[aria-current]');
      frame.scrollTop = current ? current.offsetTop - frame.clientHeight / 3 : 0;
      if (!fits && !current) pager = setInterval(turnPage, pageTime());
    }

    const changes = new MutationObserver(refit);
    changes.observe(frame, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['aria-current'],
    });
    const sizes = new ResizeObserver(refit);
    sizes.observe(frame);
    document.fonts.addEventListener('loadingdone', refit);
    // A note's pictures.
    frame.addEventListener('load', refit, true);
    return () => {
      clearInterval(pager);
      changes.disconnect();
      sizes.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }
</script>

<div class="fitted" {@attach fit}>{@render children()}</div>

<style>
  .fitted {
    position: relative;
    display: grid;
    flex: var(--flex, 1);
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    align-content: var(--align, start);
    min-width: 0;
    min-height: 0;
    overflow: hidden;
  }

  .fitted:global([data-overflowing]) {
    padding-block: 0.6em 1.2em;
    mask: linear-gradient(transparent, #000 0.6em calc(100% - 1.2em), transparent);
  }
</style>
