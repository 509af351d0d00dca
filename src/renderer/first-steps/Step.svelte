<script lang="ts">
  import type { Snippet } from 'svelte';
  import Check from '~icons/check.svelte';
  import { screen } from '../app/screen.svelte';
  import { firstStepsText } from './words';

  interface Props {
    number: number;
    title: string;
    hint: string;
    done: boolean;
    current: boolean;
    /** Beside the title. */
    button: Snippet;
    children?: Snippet;
  }

  let { number, title, hint, done, current, button, children }: Props = $props();
</script>

<li class={{ current }}>
  <span class={['number figure', { good: done }]}>
    {#if done}
      <Check size={15} /><span class="visually-hidden">{firstStepsText[screen.lang].done}</span>
    {:else}{number}{/if}
  </span>
  <div class="stack">
    <div class="row">
      <div class="grow">
        <h3>{title}</h3>
        <p class="dim">{hint}</p>
      </div>
      {@render button()}
    </div>
    {@render children?.()}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
    padding: clamp(8px, 10vh - 56px, 24px) 10px;
    border-left: 3px solid transparent;
    border-radius: 8px;
  }

  .current {
    border-left-color: var(--gold);
    background: var(--raised);
  }

  .number {
    display: grid;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 1px solid var(--edge);
    border-radius: 50%;
  }

  .current .number {
    border-color: currentcolor;
    color: var(--gold);
  }

  @media (height < 700px) {
    p {
      font-size: var(--small);
    }
  }
</style>
