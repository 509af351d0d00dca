<script lang="ts">
  import type { Point } from '@shared/campaign/pictures';

  interface Props {
    label: string;
    /** Where it is in what is seen: near an edge, its label leans inwards. */
    at: Point;
    secret?: boolean;
  }

  // Its point is at the top left corner of what holds it, and it is sized in em.
  let { label, at, secret = false }: Props = $props();

  const shift = $derived(at.x < 0.1 ? at.x * 5 : Math.max(0.5, at.x * 5 - 4));
</script>

<span class={['mark', { hidden: secret }]}>
  <svg viewBox="0 0 24 32" aria-hidden="true">
    <path d="M12 31C9 24 1.5 19.5 1.5 12a10.5 10.5 0 0 1 21 0c0 7.5-7.5 12-10.5 19z" />
    <circle cx="12" cy="12" r="4" />
  </svg>
  {#if label}<span class={['label clip', { above: at.y > 0.92 }]} style:translate="{-100 * shift}%">
      {label}
    </span>{/if}
</span>

<style>
  /* Its colours are its own: it stands on the picture, whatever the theme. */
  .mark {
    position: absolute;
    top: -1.6em;
    left: -0.6em;
    width: 1.2em;
    height: 1.6em;
    color: #e0b25a;
  }

  svg {
    display: block;
    filter: drop-shadow(0 0.08em 0.12em rgb(0 0 0 / 60%));
  }

  path {
    fill: currentcolor;
    stroke: #14120f;
    stroke-width: 1.5;
  }

  circle {
    fill: #14120f;
  }

  .label {
    position: absolute;
    top: calc(100% + 0.15em);
    left: 50%;
    max-width: 16em;
    padding: 0.1em 0.6em 0.16em;
    border: 0.05em solid color-mix(in srgb, currentcolor 25%, transparent);
    border-radius: 1em;
    background: rgb(20 18 15 / 88%);
    color: #f4ecdc;
    font: 600 0.8em / 1.2 var(--serif);
  }

  .above {
    top: auto;
    bottom: calc(100% + 0.15em);
  }

  .hidden,
  .hidden .label {
    color: #b6a1ec;
  }

  /* Never colour alone. */
  .hidden path {
    fill: #14120f;
    stroke: currentcolor;
    stroke-width: 2.5;
  }

  .hidden circle {
    fill: currentcolor;
  }

  .hidden .label {
    border: 0.07em dashed;
  }
</style>
