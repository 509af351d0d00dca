<script lang="ts">
  import type { Snippet } from 'svelte';
  import Plus from '~icons/plus.svelte';
  import type { PlanView } from '@shared/campaign/plans';
  import type { Value } from '@main/api';
  import { provideActions, type Action } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { offerToEnd } from '../session-end/ending';
  import Key from '../ui/Key.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import Menu from '../ui/Menu.svelte';
  import AtHand from './AtHand.svelte';
  import Downtime from './Downtime.svelte';
  import LineForm from './LineForm.svelte';
  import { pickAmong } from './picking';
  import { planItems, planMenu } from './plan-menu';
  import PlanText from './PlanText.svelte';
  import SceneRow from './SceneRow.svelte';
  import { plansText } from './words';
  import { writePlan } from './writing.svelte';

  interface Props {
    evening: Value<'plan.table'>;
    plan: PlanView;
    switcher: Snippet;
    /** The line of a scene that is being read without being played. */
    unfolded: number | undefined;
  }

  let { evening, plan, switcher, unfolded = $bindable() }: Props = $props();

  const t = $derived(plansText[screen.lang]);
  const session = live('session.current');
  const current = $derived(plan.scenes.find(({ state }) => state === 'current'));
  const begun = $derived(plan.scenes.some(({ state }) => state === 'current' || state === 'played'));
  const moment = $derived([plan.noteId, plan.version, current?.line].join());

  let body: HTMLElement | undefined;
  let adding = $state(false);

  // A line means nothing after an edit, and the GM has done reading once play moves on.
  $effect(() => (moment ? () => (unfolded = undefined) : undefined));

  const edit = (): void => writePlan(plan.noteId, current?.line);

  function pick(id: string, label: string, key: string, selector: string): Omit<Action, 'group'> {
    const controls = [...(body?.querySelectorAll<HTMLElement>(selector) ?? [])].filter((one) =>
      one.checkVisibility(),
    );
    return { id, label, keys: [key], disabled: controls.length === 0, run: () => pickAmong(controls) };
  }

  provideActions(() =>
    [
      { id: 'next', label: t.next, keys: ['n'], run: () => act('plan.next', {}) },
      {
        id: 'back',
        label: t.previous,
        keys: ['b'],
        disabled: plan.previous === null,
        run: () => act('plan.back', {}),
      },
      { id: 'addScene', label: t.addScene, keys: ['+'], run: () => (adding = true) },
      { id: 'edit', label: t.editPlan, keys: ['shift+e'], run: edit },
      pick('start', t.pickStart, 'f', '[data-card] [data-start]'),
      pick('showPart', t.pickShow, 'i', ':is(.read, [data-picture]) > .controls > button'),
      pick('reveal', t.pickSecret, 's', '.to-reveal input:not(:checked)'),
      ...planItems(plan, evening.coming),
    ].map((action) => ({ ...action, id: `plan.${action.id}`, group: t.title, page: 'table' })),
  );
</script>

<Leaf title={t.title}>
  {#snippet heading()}<h2 class="clip" title={plan.title}>{plan.title || t.untitled}</h2>{/snippet}
  {#snippet tools()}
    {@render switcher()}
    <button type="button" class="button" aria-label={t.editPlan} onclick={edit}>{t.edit}</button>
    <Menu label={t.menu} items={() => planMenu(plan, evening.coming)} />
  {/snippet}

  <div class="columns" bind:this={body}>
    <div class="scenes">
      {#if plan.openingHtml}
        <details open={!begun}>
          <summary class="small dim">{t.opening}</summary>
          <PlanText {plan} html={plan.openingHtml} />
        </details>
      {/if}
      {#if plan.scenes.length === 0}<p class="story dim">{t.noScene}</p>{/if}
      <ol aria-label={t.scenes}>
        {#each plan.scenes as scene, at (at)}
          <SceneRow
            {plan}
            {scene}
            number={at + 1}
            ontoggle={() => (unfolded = unfolded === scene.line ? undefined : scene.line)}
          />
        {/each}
      </ol>
    </div>
    <div class="side"><AtHand {evening} /></div>
  </div>

  {#snippet footer()}
    <div class="row wrap foot">
      {#if adding}
        <LineForm
          label={t.addScene}
          hint={t.sceneHint}
          send={(form, title, chosen) => form.send(null, 'plan.addScene', { title, enter: chosen === 'now' })}
          onclose={() => (adding = false)}
        >
          <button type="submit" class="button">{t.add}<Key chord="Enter" /></button>
          <button type="submit" class="button primary" value="now">{t.playNow}</button>
        </LineForm>
      {:else}
        <button type="button" class="button" aria-label={t.addScene} onclick={() => (adding = true)}>
          <Plus size={14} />{t.scene}
        </button>
        <Downtime />
        <div class="row steps">
          {#if plan.previous !== null}
            <button type="button" class="button" data-repeats onclick={() => act('plan.back', {})}>
              {t.back}<Key chord="b" />
            </button>
          {/if}
          {#if plan.next !== null}
            <button type="button" class="button primary" onclick={() => act('plan.next', {})}>
              {begun ? t.next : t.begin}<Key chord="n" />
            </button>
          {:else if session.current}
            {const { id } = $derived(session.current)}
            <button type="button" class="button" onclick={() => offerToEnd(id)}>{t.end}</button>
          {/if}
        </div>
      {/if}
    </div>
  {/snippet}
</Leaf>

<style>
  .columns {
    display: grid;
    gap: 10px 14px;
  }

  .scenes,
  .side {
    position: relative;
    min-width: 0;
  }

  /* Side by side, each scrolls by itself, so that a long scene never takes the secrets away. */
  @container (width >= 500px) {
    .columns {
      flex: 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(160px, 30%, 320px);
      min-height: 0;
    }

    .scenes,
    .side {
      margin: -3px;
      padding: 3px;
      overflow-y: auto;
    }
  }

  details {
    padding: 0 12px 0 15px;
  }

  details[open] {
    margin-bottom: 10px;
  }

  summary {
    padding-block: 4px;
    cursor: pointer;
  }

  .foot,
  .steps {
    gap: 4px;
  }

  .steps {
    margin-left: auto;
  }
</style>
