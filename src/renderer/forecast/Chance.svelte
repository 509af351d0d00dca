<script lang="ts">
  import { sampledPercent } from '@shared/messages/forecast';
  import { screen } from '../app/screen.svelte';

  let { name, chance, colour }: { name: string; chance: number; colour: string } = $props();
</script>

<li>
  <span class="clip">{name}</span>
  <span class="gauge"><span style:width="{chance * 100}%" style:background="var(--{colour})"></span></span>
  <span class="figure">{sampledPercent(chance, screen.lang)}</span>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.5rem 3.1rem;
    align-items: center;
    gap: 8px;
    min-height: 22px;
  }

  .gauge {
    display: flex;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }

  .figure {
    text-align: right;
    white-space: nowrap;
  }
</style>
