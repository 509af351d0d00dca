<script module lang="ts">
  import { later, soon } from '../ui/later';

  const PlanLeaf = soon(() => import('./PlanLeaf.svelte'));
  const NoPlanLeaf = soon(() => import('./NoPlanLeaf.svelte'));
  const PlanEditor = later(() => import('./writing/PlanEditor.svelte'));
</script>

<script lang="ts">
  import { provideActions } from '../app/actions.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import FightLeaf from '../fights/FightLeaf.svelte';
  import { openTask } from '../tasks/open.svelte';
  import { releaseFocus } from '../ui/focus';
  import Switch from './Switch.svelte';
  import { plansText } from './words';
  import { writing } from './writing.svelte';

  /**
   * The fight if one is on the Table, or else the plan, or else the evening at a glance. The keys belong to whichever
   * is in view. `onroom` is told whether it has room for the pinned notes.
   */
  let { onroom }: { onroom: (room: boolean) => void } = $props();

  const t = $derived(plansText[screen.lang]);
  const fight = live('fight.table');
  const view = $derived(fight.current);
  /** When this changes, the leaf goes back to what is happening. */
  const stage = $derived(view ? [view.fight.id, view.fight.status, view.order.length].join() : '');

  let inFight = $derived(stage !== '');
  let unfolded = $state<number>();

  const showsFight = $derived(inFight && !writing.plan);
  // Not behind a fight, whose every key would draw it again.
  const table = live('plan.table', () => (showsFight ? null : { unfolded }));
  const evening = $derived(view === undefined ? undefined : table.current);

  function show(fighting: boolean): void {
    [inFight, writing.plan] = [fighting, null];
    releaseFocus();
  }

  $effect.pre(() => {
    // An open task would leave the fight three lines of a small window.
    if (stage) writing.plan = openTask.id = null;
  });
  $effect.pre(() => onroom(!showsFight && !writing.plan && evening?.plan === null));
  // Ids mean nothing in the next campaign.
  $effect(() => () => (writing.plan = null));

  provideActions(() => [
    {
      id: 'plan.switch',
      label: t.switchKey,
      group: t.title,
      page: 'table',
      // Every plain letter has a use in a fight, and only letters get past the fields of real dice.
      keys: ['shift+l'],
      run: () => show(!showsFight),
    },
  ]);
</script>

{#snippet switcher()}<Switch fight={showsFight} underWay={Boolean(view)} onchoose={show} />{/snippet}

<FightLeaf {view} shown={showsFight} {switcher} />
{#if writing.plan}
  {#key writing.plan}{#if writing.plan}<PlanEditor {...writing.plan} onclose={() => show(false)} />{/if}{/key}
{:else if !showsFight && evening?.plan}
  <PlanLeaf {evening} plan={evening.plan} {switcher} bind:unfolded />
{:else if view === undefined}
  <!-- Keeps the leaf's room, and fetches no script that a fight would not need. -->
  <div></div>
{:else if !showsFight}
  <NoPlanLeaf {evening} {switcher} />
{/if}
