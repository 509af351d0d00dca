<script lang="ts">
  import Check from '~icons/check.svelte';
  import Play from '~icons/play.svelte';
  import type { PlanView, SceneView } from '@shared/campaign/plans';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import PlanText from './PlanText.svelte';
  import { plansText } from './words';
  import { writePlan } from './writing.svelte';

  interface Props {
    plan: PlanView;
    scene: SceneView;
    number: number;
    /** Reading a scene does not enter it. */
    ontoggle: () => void;
  }

  let { plan, scene, number, ontoggle }: Props = $props();

  const t = $derived(plansText[screen.lang]);
  const { line, state, minutes, entry, html } = $derived(scene);
  const title = $derived(scene.title || t.untitledScene);
  const current = $derived(state === 'current');
  const at = $derived({ noteId: plan.noteId, version: plan.version, line });

  function items(): MenuItem[] {
    const marks = [
      { label: t.skip, to: 'skipped' },
      { label: t.markPlayed, to: 'played' },
      { label: t.unmark, to: null },
    ] as const;
    const audience = entry && {
      label: entry.secret ? t.tellTitle : t.hideTitle,
      group: 'text',
      run: () => act('journal.hide', { id: entry.id, secret: !entry.secret }),
    };
    return [
      ...marks
        .filter(({ to }) => to !== state)
        .map(({ label, to }) => ({ label, run: () => act('plan.mark', { ...at, state: to }) })),
      { label: t.editScene, group: 'text', run: () => writePlan(plan.noteId, line) },
      ...(audience ? [audience] : []),
    ];
  }

  function comeIntoView(row: HTMLElement): void {
    if (current)
      row.scrollIntoView({
        block: row.offsetHeight > (row.closest('.scenes')?.clientHeight ?? 0) ? 'start' : 'nearest',
      });
  }
</script>

<li
  class={[state, { open: html !== null }]}
  aria-current={current ? 'step' : undefined}
  {@attach comeIntoView}
>
  <div class="row head">
    {#if current}
      <h3 class="grow">{number} · {title}</h3>
    {:else}
      <button type="button" class="row grow name" aria-expanded={html !== null} onclick={ontoggle}>
        {#if state === 'played'}<Check size={14} label={t.states.played} />{/if}
        <span class="clip title">{number} · {title}</span>
        {#if state === 'skipped'}<span class="small">· {t.states.skipped}</span>{/if}
        {#if state === 'played' && minutes > 0}<span class="small">· {t.minutes(minutes)}</span>{/if}
      </button>
      <IconButton icon={Play} label={t.enter(title)} onclick={() => act('plan.enter', at)} />
    {/if}
    <Menu label={t.sceneMenu(title)} {items} />
  </div>
  {#if html}
    <PlanText {plan} {html} />
  {:else if html !== null}
    <p class="small dim">{t.emptyScene}</p>
  {/if}
</li>

<style>
  li {
    --card: var(--leaf);

    padding: 0 4px 0 12px;
    border-left: 3px solid transparent;
    border-radius: 8px;
    scroll-margin-block: 30px;
  }

  li:hover,
  .open {
    background: var(--raised);
  }

  .open {
    margin-block: 2px;
    padding-bottom: 10px;
  }

  .open > :global(:not(.head)) {
    margin-right: 8px;
  }

  .current {
    padding-top: 6px;
    border-color: var(--gold);
  }

  .head {
    gap: 0;
  }

  h3 {
    padding-block: 4px 8px;
    overflow-wrap: anywhere;
  }

  .name {
    gap: 5px;
    min-height: 28px;
    white-space: nowrap;
  }

  :is(.played, .skipped) .name {
    color: var(--dim);
  }

  .skipped .title {
    text-decoration: line-through;
  }

  li:not(.open, :hover, :focus-within) .head :global(.icon) {
    opacity: 0.45;
  }
</style>
