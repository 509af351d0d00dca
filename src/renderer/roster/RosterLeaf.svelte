<script lang="ts">
  import { rosterText } from '@shared/messages/roster';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import RosterRow from './RosterRow.svelte';

  const t = $derived(rosterText[screen.lang]);
  const roster = live('roster.table');
  const groups = $derived(
    Map.groupBy(roster.current ?? [], ({ kind }) =>
      kind === 'player' ? t.party[screen.setting.game] : t.inThisWorld,
    ),
  );

  let chosen = $state<number | null>();
  const openId = $derived(chosen === undefined ? roster.current?.[0]?.id : chosen);
</script>

<Leaf title={t.title}>
  {#each groups as [heading, members] (heading)}
    <h3 class="eyebrow">{heading}</h3>
    <ul>
      {#each members as character (character.id)}
        {const open = $derived(character.id === openId)}
        <RosterRow {character} {open} ontoggle={() => (chosen = open ? null : character.id)} />
      {/each}
    </ul>
  {/each}
</Leaf>

<style>
  h3 {
    margin: 10px 0 3px;
  }
</style>
