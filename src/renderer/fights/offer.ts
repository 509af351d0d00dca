import type { Action } from '../app/actions.svelte';
import { releaseFocus } from '../ui/focus';

type Offer = (
  id: string,
  label: string,
  keys: string | string[],
  run: (chord?: string) => unknown,
  available?: boolean,
) => Action;

/** Writes the Table's actions of one group, a line each. */
export function offersIn(group: string): Offer {
  return (id, label, keys, run, available = true) => ({
    id: `fight.${id}`,
    label,
    group,
    page: 'table',
    keys: keys.length > 0 ? [keys].flat() : undefined,
    disabled: !available,
    run: () => run(),
    onkey: run,
  });
}

/** The available actions as a menu, after which the keys are the fight's again. */
export function menuOf(actions: Action[]): Action[] {
  const thenRun = (action: Action) => () => {
    releaseFocus();
    return action.run();
  };
  return actions.filter(({ disabled }) => !disabled).map((action) => ({ ...action, run: thenRun(action) }));
}

/** The item after `current`, going round. */
export function following<Item>(items: readonly Item[], current: Item): Item | undefined {
  return items[(items.indexOf(current) + 1) % items.length];
}

export const digitKeys = Array.from('0123456789');
