<script lang="ts">
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import type { Chapter } from './chapter';
  import { worldsText } from './words';

  let { faces }: { faces: Chapter['travellers'] } = $props();

  const t = $derived(worldsText[screen.lang]);
  const most = 24;
  let showAll = $state(false);
</script>

<ul>
  {#each showAll ? faces : faces.slice(0, most) as { id, name, portrait, colour, role } (id)}
    <li>
      <a class="row" href={hrefOf('characters', id)}>
        <Avatar {name} {portrait} {colour} />
        <span class="grow"><span class="clip">{name}</span><span class="small dim clip">{role}</span></span>
      </a>
    </li>
  {/each}
</ul>
{#if faces.length > most}
  <button class="button quiet" onclick={() => (showAll = !showAll)}>
    {showAll ? t.showFewer : t.showAll(faces.length)}
  </button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
  }

  a {
    padding: 4px;
    border-radius: var(--radius);
    text-decoration: none;
  }

  a:hover {
    background: var(--raised);
  }

  .clip {
    display: block;
  }
</style>
