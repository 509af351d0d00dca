import type { Action } from '../app/actions.svelte';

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

/** The item after `current`, going round. */
export function following<Item>(items: readonly Item[], current: Item): Item | undefined {
  return items[(items.indexOf(current) + 1) % items.length];
}

export const digitKeys = Array.from('0123456789');
