<script lang="ts">
  import EyeOff from '~icons/eye-off.svelte';
  import MonitorUp from '~icons/monitor-up.svelte';
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { showToPlayers } from '../display/show';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { plansText } from './words';

  let { onclose }: DialogProps = $props();

  const t = $derived(plansText[screen.lang]);
  const known = live('known.list');
  const here = live('world.current');
  const byWorld = $derived(Map.groupBy(known.current?.toReversed() ?? [], ({ worldId }) => worldId));
  const worldId = $derived(here.current?.world.id ?? 0);
  const submission = new Submission();

  let text = $state('');

  async function add(event: Event): Promise<void> {
    if ((await submission.send(event, 'known.add', { text, lang: screen.lang })).ok) text = '';
  }
</script>

<Dialog title={t.known} width="38rem" {onclose}>
  <div class="stack">
    <form class="row" onsubmit={add}>
      <input
        class="grow"
        bind:value={text}
        aria-label={t.addKnown}
        placeholder={t.addKnown}
        maxlength="500"
      />
      <button type="submit" class="button">{t.add}</button>
    </form>
    <ProblemText problem={submission.problem} />
    {#if known.current?.length === 0}<p class="story dim">{t.knownEmpty}</p>{/if}
    {#each byWorld as [id, lines] (id)}
      <h3 class="eyebrow">{lines[0]?.world}</h3>
      <ul>
        {#each lines as { entryId, text, session } (entryId)}
          <li class="row">
            <span class="story grow">{text}</span>
            <span class="small dim">{t.session(session)}</span>
            <IconButton
              icon={EyeOff}
              label={t.forget(text)}
              onclick={() => act('journal.hide', { id: entryId, secret: true })}
            />
          </li>
        {/each}
      </ul>
    {/each}
  </div>
  {#snippet footer()}
    <button
      type="button"
      class="button"
      disabled={!byWorld.has(worldId)}
      onclick={() => showToPlayers({ kind: 'known', id: worldId })}
    >
      <MonitorUp size={14} />{t.showKnown}
    </button>
  {/snippet}
</Dialog>

<style>
  h3 {
    margin-top: 6px;
  }

  li {
    padding-block: 3px;
    border-top: 1px solid var(--line);
  }
</style>
