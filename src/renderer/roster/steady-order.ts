import type { RosterGroup } from '@shared/campaign/roster';

/**
 * A first wound brings an NPC up the roster, and the next click would then hit somebody else. So while
 * the list is `inUse`, a group keeps its order until somebody joins it.
 */
export function steadyOrder(inUse: () => boolean): (groups: RosterGroup[]) => RosterGroup[] {
  let shown: RosterGroup[] = [];

  function held(group: RosterGroup): RosterGroup {
    const ids = shown.find(({ place }) => place === group.place)?.members.map(({ id }) => id) ?? [];
    if (!group.members.every(({ id }) => ids.includes(id))) return group;
    return { ...group, members: group.members.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)) };
  }

  return (groups) => (shown = shown.length > 0 && inUse() ? groups.map(held) : groups);
}
