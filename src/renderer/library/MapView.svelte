<script lang="ts">
  import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
  import type { Snippet } from 'svelte';
  import Maximize from '~icons/maximize.svelte';
  import ZoomIn from '~icons/zoom-in.svelte';
  import ZoomOut from '~icons/zoom-out.svelte';
  import type { Framing, Point } from '@shared/campaign/pictures';
  import { digitOf } from '@shared/language/text';
  import { chordOfEvent } from '../app/keys';
  import { pictureUrl, screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { directionOf, framingOf, pointAt } from './geometry';
  import { libraryText } from './words';

  interface Props {
    hash: string;
    onmove: () => void;
    onpin: (at: Point) => void;
    onshow: () => void;
    /** What stands on the picture. It is given where the picture is on screen. */
    children: Snippet<[sheet: () => DOMRect]>;
  }

  let { hash, onmove, onpin, onshow, children }: Props = $props();

  /** In pixels. */
  const step = 80;
  const atOnce = { animate: false };

  const t = $derived(libraryText[screen.lang]);
  const hintId = $props.id();

  let port: HTMLElement;
  let image: HTMLElement;
  let panzoom: PanzoomObject;
  let zoom = $state(1);
  let naturalWidth = $state(0);
  let naturalHeight = $state(0);

  const sheet = (): DOMRect => image.getBoundingClientRect();

  export function framing(): Framing | null {
    return framingOf(sheet(), port.getBoundingClientRect());
  }

  function middle(): Point {
    const { x, y, width, height } = port.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  export function pinInTheMiddle(): void {
    onpin(pointAt(middle(), sheet()));
  }

  function panBy({ x, y }: Point): void {
    panzoom.pan(-x / zoom, -y / zoom, { relative: true });
  }

  /** A pin that takes the focus comes into view. */
  function onfocusin({ target }: FocusEvent): void {
    const [pin, seen] = [(target as Element).getBoundingClientRect(), port.getBoundingClientRect()];
    if (pin.right > seen.left && pin.left < seen.right && pin.bottom > seen.top && pin.top < seen.bottom)
      return;
    panBy({ x: pin.x - middle().x, y: pin.y - middle().y });
  }

  function panAndZoom(canvas: HTMLElement): () => void {
    panzoom = Panzoom(canvas, {
      minScale: 1,
      maxScale: 16,
      step: 0.4,
      contain: 'outside',
      cursor: 'grab',
      // Hidden, it would scroll by itself to a pin that takes the focus.
      overflow: 'clip',
      // By default the event is cancelled, and the picture would not take the focus.
      handleStartEvent: () => undefined,
    });
    canvas.addEventListener('panzoomchange', () => {
      zoom = panzoom.getScale();
      onmove();
    });
    return () => panzoom.destroy();
  }

  const zoomIn = (): unknown => panzoom.zoomIn(atOnce);
  const zoomOut = (): unknown => panzoom.zoomOut(atOnce);
  const seeAll = (): unknown => panzoom.reset({ ...atOnce, contain: undefined });

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    const by = directionOf(event.key, step);
    const run =
      { '+': zoomIn, '=': zoomIn, '-': zoomOut }[event.key] ??
      { 0: seeAll, p: pinInTheMiddle, s: onshow }[digitOf(event.key) ?? chordOfEvent(event)];
    if (!by && !run) return;
    event.preventDefault();
    if (by) panBy(by);
    else run?.();
  }
</script>

<div class="stack">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it has keys of its own) -->
  <div
    bind:this={port}
    class="port"
    role="application"
    tabindex="0"
    aria-label={t.view}
    aria-describedby={hintId}
    onwheel={(event) => panzoom.zoomWithWheel(event)}
    ondblclick={(event) => event.target === image && onpin(pointAt(event, sheet()))}
    {onkeydown}
    {onfocusin}
    {@attach (element) => element.focus()}
    data-repeats
  >
    <div class="canvas" {@attach panAndZoom}>
      <div class="sheet" style:--ratio={naturalWidth / naturalHeight || 1} style:--zoom={zoom}>
        <img
          bind:this={image}
          bind:naturalWidth
          bind:naturalHeight
          src={pictureUrl(hash)}
          alt=""
          draggable="false"
        />
        {@render children(sheet)}
      </div>
    </div>
  </div>
  <div class="row" data-repeats>
    <p id={hintId} class="grow small dim">{t.keys}</p>
    <IconButton icon={ZoomOut} label={t.zoomOut} onclick={zoomOut} />
    <IconButton icon={ZoomIn} label={t.zoomIn} onclick={zoomIn} />
    <IconButton icon={Maximize} label={t.whole} onclick={seeAll} />
  </div>
</div>

<style>
  /* In the shape of a TV, which a zoomed view then fills. */
  .port {
    max-height: calc(100vh - 190px);
    border-radius: var(--radius);
    background: #0b0a08;
    aspect-ratio: 16 / 9;
    container-type: size;
    width: 100%;
  }

  .canvas {
    display: grid;
    place-items: center;
    height: 100cqh;
  }

  .sheet {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio));
    height: min(100cqh, 100cqw / var(--ratio));
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
