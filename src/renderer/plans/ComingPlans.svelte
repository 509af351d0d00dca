<script lang="ts">
  import Play from '~icons/play.svelte';
  import type { PlanHeading } from '@shared/campaign/plans';
  import { joined } from '@shared/journal/description';
  import { formatDay } from '@shared/language/format';
  import { screen } from '../app/screen.svelte';
  import { putOnTable } from '../notes/becoming';
  import IconButton from '../ui/IconButton.svelte';
  import { plansText } from './words';
  import { writePlan, writing } from './writing.svelte';

  let { plans }: { plans: PlanHeading[] } = $props();

  const t = $derived(plansText[screen.lang]);

  async function play(noteId: number): Promise<void> {
    writing.plan = null;
    await putOnTable(noteId);
  }
</script>

<ul aria-label={t.coming}>
  {#each plans as { noteId, title, day, worldName, begun } (noteId)}
    {const name = $derived(title || t.untitled)}
    <li class="row">
      <button type="button" class="side-link grow" title={t.write(name)} onclick={() => writePlan(noteId)}>
        <span class="clip name">{name}</span>
        <span class="clip small dim">
          {joined([begun ? t.underWay : day ? formatDay(day, screen.lang, 'medium') : t.noDay, worldName])}
        </span>
      </button>
      <IconButton icon={Play} label={t.show(name)} onclick={() => play(noteId)} />
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: none;
    max-height: 9.5rem;
    margin-left: -8px;
    overflow-y: auto;
  }

  li {
    gap: 2px;
  }

  span {
    display: block;
  }

  .name {
    font: 600 1.0625rem / 1.2 var(--serif);
  }
</style>
