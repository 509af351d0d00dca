<script lang="ts">
  import { currencies } from '@shared/campaign/worlds';
  import { joined } from '@shared/journal/description';
  import { signed } from '@shared/language/format';
  import { sessionText } from '@shared/messages/sessions';
  import { live } from '../app/live.svelte';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';

  /** `linked` leads each name to the ledger, where its lines are corrected. */
  let { id, title, linked = false }: { id: number; title: string; linked?: boolean } = $props();

  const t = $derived(sessionText[screen.lang]);
  const awards = live('session.awards', () => ({ id }));
  const given = $derived(awards.current?.filter(({ experience, dream }) => experience || dream) ?? []);
</script>

{#if given.length > 0}
  <div class="stack" role="group" aria-label={title}>
    <h3 class="eyebrow">{title}</h3>
    <ul>
      {#each given as gain (gain.id)}
        <li>
          {#if linked}<a href={hrefOf('characters', gain.id)}>{gain.name}</a>{:else}{gain.name}{/if}
          <span class="dim">
            {joined(
              currencies.map((each) => gain[each] !== 0 && `${t.currencies[each]} ${signed(gain[each])}`),
            )}
          </span>
        </li>
      {/each}
    </ul>
  </div>
{/if}
