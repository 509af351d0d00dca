import type { PlanHeading, PlanView } from '@shared/campaign/plans';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { deleteAndSay } from '../app/deleting';
import { screen } from '../app/screen.svelte';
import { openKnown } from './actions';
import { nameOfPlan, plansText } from './words';
import { createPlan, printPlan, writePlan } from './writing.svelte';

type Item = Pick<Action, 'id' | 'label' | 'group' | 'run'>;

const mostOthers = 6;

/** What can be done with the plan on the Table as a whole, and with the next few. */
export function planItems({ noteId, publicTitles }: PlanView, coming: PlanHeading[]): Item[] {
  const t = plansText[screen.lang];
  const others = coming.filter((plan) => plan.noteId !== noteId).slice(0, mostOthers);
  const own = [
    { id: 'print', label: t.print, run: () => printPlan(noteId) },
    {
      id: 'titles',
      label: publicTitles ? t.secretTitles : t.publicTitles,
      run: () => act('plan.update', { noteId, publicTitles: !publicTitles }),
    },
    { id: 'aside', label: t.putAside, run: () => act('plan.show', { noteId: null }) },
    { id: 'delete', label: t.remove, run: () => deleteAndSay('note.delete', { id: noteId }) },
  ];
  const next = others.flatMap((plan): Omit<Item, 'group'>[] => [
    {
      id: `write.${plan.noteId}`,
      label: t.write(nameOfPlan(plan, screen.lang)),
      run: () => writePlan(plan.noteId),
    },
    {
      id: `show.${plan.noteId}`,
      label: t.show(nameOfPlan(plan, screen.lang)),
      run: () => act('plan.show', { noteId: plan.noteId }),
    },
  ]);
  return [
    ...own.map((item) => ({ ...item, group: 'own' })),
    ...next.map((item) => ({ ...item, group: 'next' })),
  ];
}

/** With those that every page offers. */
export function planMenu(plan: PlanView, coming: PlanHeading[]): Item[] {
  const t = plansText[screen.lang];
  return [
    { id: 'known', label: t.known, group: 'known', run: openKnown },
    ...planItems(plan, coming),
    { id: 'create', label: t.create, group: 'next', run: createPlan },
  ];
}
