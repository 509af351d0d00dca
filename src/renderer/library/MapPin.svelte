<script lang="ts">
  import type { Point } from '@shared/campaign/pictures';
  import type { PinView } from '@main/campaign/library/pins';
  import { act } from '../app/call';
  import { openPlace } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import PinMark from '../pictures/PinMark.svelte';
  import { directionOf, movedBy } from './geometry';
  import { libraryText } from './words';

  interface Props {
    pin: PinView;
    chosen: boolean;
    /** The picture, as it is on screen now. */
    sheet: () => DOMRect;
    onchoose: () => void;
    onedit: () => void;
    ondelete: () => void;
  }

  let { pin, chosen, sheet, onchoose, onedit, ondelete }: Props = $props();

  /** In pixels. Less than `slip` is a click. */
  const [slip, step, longStep] = [4, 4, 32];

  const t = $derived(libraryText[screen.lang]);

  /** Where it is going, until that is stored. */
  let moving = $state.raw<Point | null>(null);
  let grip: { from: Point; pointer: Point } | null = null;

  const at = $derived(moving ?? pin);

  async function store(): Promise<void> {
    const to = moving;
    if (to) await act('pin.update', { id: pin.id, ...to });
    if (moving === to) moving = null;
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { from: at, pointer: { x: event.x, y: event.y } };
  }

  function onpointermove({ x, y }: PointerEvent): void {
    if (!grip) return;
    const by = { x: x - grip.pointer.x, y: y - grip.pointer.y };
    if (moving || Math.hypot(by.x, by.y) > slip) moving = movedBy(grip.from, by, sheet());
  }

  function onlostpointercapture(): void {
    grip = null;
    void store();
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = directionOf(event.key, event.shiftKey ? longStep : step);
    if (by) {
      moving = movedBy(at, by, sheet());
      void store();
    } else if (event.key === 'Enter') onedit();
    else if (['Delete', 'Backspace'].includes(event.key)) ondelete();
    else return;
    event.preventDefault();
  }
</script>

<button
  type="button"
  class="panzoom-exclude"
  data-pin={pin.id}
  aria-label={[t.pin, pin.words, pin.secret && t.gmOnly].filter(Boolean).join(', ')}
  aria-current={chosen}
  style:left="{100 * at.x}%"
  style:top="{100 * at.y}%"
  onfocus={onchoose}
  ondblclick={() => pin.target && openPlace(pin.target.place)}
  {onpointerdown}
  {onpointermove}
  {onlostpointercapture}
  {onkeydown}
>
  <span><PinMark label={pin.words} {at} secret={pin.secret} /></span>
</button>

<style>
  button {
    position: absolute;
    width: 1.5em;
    height: 1.8em;
    margin: -1.8em -0.75em 0;
    font-size: 18px;
    scale: calc(1 / var(--zoom, 1));
    transform-origin: bottom;
  }

  span {
    position: absolute;
    top: 100%;
    left: 50%;
  }

  [aria-current='true'] {
    z-index: 1;
    background: rgb(255 255 255 / 35%);
    box-shadow: 0 0 0 1px #14120f;
  }
</style>
