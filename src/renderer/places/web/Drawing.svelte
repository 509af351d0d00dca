<script lang="ts">
  import type { Named } from '@main/campaign/places/views';
  import type { Thread } from '@main/campaign/places/web';
  import { followLink } from '../../app/places';
  import { screen } from '../../app/screen.svelte';
  import Mark from '../Mark.svelte';
  import { placesText } from '../words';
  import { nextToward, pathOf } from './geometry';
  import { layOut } from './layout';

  interface Props {
    things: Named[];
    threads: Thread[];
    width: number;
    /** The address of the one that has the pointer or the focus. */
    pointed: string | undefined;
  }

  let { things, threads, width, pointed = $bindable() }: Props = $props();

  const t = $derived(placesText[screen.lang]);
  const arrow = $props.id();
  const ruler = document.createElement('canvas').getContext('2d');

  function widthOf(text: string, font: string, most: number): number {
    if (ruler) ruler.font = font;
    return Math.min(most, Math.ceil(ruler?.measureText(text).width ?? most));
  }

  const nameOf = ({ name }: Named): string => name || t.untitled;
  const family = getComputedStyle(document.body).fontFamily;

  const { boxes, height } = $derived.by(() => {
    const names = things.map((thing) => {
      const size = { width: widthOf(nameOf(thing), `600 13px ${family}`, 180) + 38, height: 28 };
      return [thing.address, size] as const;
    });
    const measured = threads.map((thread) => ({
      ...thread,
      words: thread.words ? { width: widthOf(thread.words, `12px ${family}`, 170) + 12, height: 18 } : null,
    }));
    return layOut({ names: new Map(names), threads: measured }, width);
  });
  const placed = $derived(
    things.flatMap((thing) => {
      const box = boxes.get(thing.address);
      return box ? [{ thing, box }] : [];
    }),
  );

  const touches = ({ from, to }: Thread): boolean => pointed === from || pointed === to;
  const near = $derived(new Set(threads.filter(touches).flatMap(({ from, to }) => [from, to])));

  let drawing: HTMLElement;
  let focusedLast = $state<string>();
  // One stop for Tab, however many names there are.
  const stop = $derived(focusedLast && boxes.has(focusedLast) ? focusedLast : things[0]?.address);

  function onkeydown(event: KeyboardEvent, from: (typeof placed)[number]): void {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const next = nextToward(event.key, from.box, placed);
    drawing.querySelector<HTMLElement>(`[data-address="${next?.thing.address}"]`)?.focus();
  }

  function onblur({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof HTMLElement && relatedTarget.dataset.address) return;
    // A link also blurs as it is removed, in the middle of a redraw, when no state may change.
    queueMicrotask(() => (pointed = undefined));
  }
</script>

<div class="drawing" style:height="{height}px" bind:this={drawing}>
  <svg {width} {height} aria-hidden="true">
    <marker id={arrow} viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
      <path d="M0 0L8 4L0 8z" fill="context-stroke" />
    </marker>
    {#each threads as thread (thread.key)}
      {const [from, to] = $derived([boxes.get(thread.from), boxes.get(thread.to)])}
      {#if from && to}
        <path
          class={['thread', thread.sort, { secret: thread.secret, far: pointed && !touches(thread) }]}
          d={pathOf(from, to, boxes.get(thread.key))}
          marker-end={thread.words ? `url(#${arrow})` : undefined}
        />
      {/if}
    {/each}
  </svg>
  {#each threads as thread (thread.key)}
    {const box = $derived(boxes.get(thread.key))}
    {#if box && thread.words && (!pointed || touches(thread))}
      <span
        class={['words clip', { secret: thread.secret }]}
        style="left: {box.x}px; top: {box.y}px; max-width: {box.width}px"
        title={thread.words}
        aria-hidden="true"
      >
        {thread.words}
      </span>
    {/if}
  {/each}
  {#each placed as one (one.thing.address)}
    {const { thing, box } = $derived(one)}
    <a
      class={[thing.sort, { far: pointed && !near.has(thing.address) }]}
      style="left: {box.x}px; top: {box.y}px; width: {box.width}px"
      href="#/{thing.place}"
      tabindex={thing.address === stop ? 0 : -1}
      data-address={thing.address}
      onclick={(event) => followLink(event, event.currentTarget)}
      onkeydown={(event) => onkeydown(event, one)}
      onfocus={() => (pointed = focusedLast = thing.address)}
      onpointerenter={() => (pointed = thing.address)}
      onpointerleave={() => (pointed = undefined)}
      {onblur}
    >
      <Mark sort={thing.sort} /><span class="clip">{nameOf(thing)}</span>
    </a>
  {/each}
</div>

<style>
  .drawing {
    position: relative;
    overflow: hidden;
  }

  svg,
  a,
  .words {
    position: absolute;
  }

  a,
  .words {
    translate: -50% -50%;
  }

  .thread {
    fill: none;
    stroke: var(--edge);
    stroke-width: 1;
  }

  .thread.relation {
    stroke: var(--dim);
    stroke-width: 1.4;
  }

  .thread.secret {
    stroke: var(--violet);
    stroke-dasharray: 5 3;
  }

  .thread.far {
    opacity: 0.2;
  }

  .words {
    padding: 0 4px;
    border-radius: 4px;
    background: var(--ground);
    font-size: 12px;
    line-height: 18px;
  }

  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
    height: 28px;
    padding: 0 7px;
    border: 1px solid var(--edge);
    border-radius: 99px;
    background: var(--leaf);
    font-size: 13px;
    text-decoration: none;
  }

  a:not(.character) {
    border-radius: 4px;
    font-weight: 600;
  }

  a.faction {
    border-color: var(--dim);
    background: var(--raised);
  }

  a:hover {
    border-color: var(--ink);
  }

  a.far {
    border-color: var(--line);
    background: var(--ground);
    color: var(--dim);
  }
</style>
