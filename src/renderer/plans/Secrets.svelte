<script lang="ts">
  import type { PlanView } from '@shared/campaign/plans';
  import PlanText from './PlanText.svelte';

  /** The plan's secrets, with those that are revealed under the others. */
  let { plan }: { plan: PlanView } = $props();

  /** Nothing moves under the pointer: a click meant to take a tick back would reveal the next secret. */
  let pointed = $state(false);
  let sunk: (string | undefined)[] = [];

  function sinkRevealed(body: HTMLElement): void {
    if (!plan.secretsHtml) return;
    const boxes = [...body.querySelectorAll<HTMLInputElement>('input[data-line]')];
    if (!pointed) sunk = boxes.filter((box) => box.defaultChecked).map((box) => box.dataset.line);
    for (const box of boxes) box.closest('li')?.classList.toggle('sunk', sunk.includes(box.dataset.line));
  }
</script>

<div
  role="presentation"
  onpointerenter={() => (pointed = true)}
  onpointerleave={() => (pointed = false)}
  {@attach sinkRevealed}
>
  <PlanText {plan} html={plan.secretsHtml} />
</div>

<style>
  div :global {
    :is(ul, ol) {
      display: flex;
      flex-direction: column;
      reading-flow: flex-visual;
    }

    .sunk {
      order: 1;
    }
  }
</style>
