import type { Game } from '@shared/rules/games';
import { newTable } from './table';

/** A fight of the given characters, by name, in descending initiative. It has not started. */
export function newFight(game: Game, cast: Record<string, object>, { orderOnly = false } = {}) {
  const table = newTable(game);
  const { play } = table;
  const ids: Record<string, number> = {};
  const characterIds: Record<string, number> = {};
  for (const [index, [name, { side = 'foes', realDice = false, ...sheet }]] of Object.entries(
    cast,
  ).entries()) {
    characterIds[name] = table.add(name, sheet, { realDice, kind: side === 'party' ? 'player' : 'npc' });
    [ids[name]] = play('fight.add', { characterId: characterIds[name], side });
    play('combatant.initiative', { id: ids[name], total: 50 - index * 10 });
  }
  play('fight.setOrderOnly', { orderOnly });
  const view = () => play('fight.table', {});
  const row = (name: string) => view().order.find(({ character }) => character.name === name);
  const active = () => view().order.find(({ id }) => id === view().fight.activeId)?.character.name;
  return {
    ...table,
    ids,
    characterIds,
    view,
    row,
    active,
    names: () => view().order.map(({ character }) => character.name),
    health: (name: string) => row(name).character.tracks[0].current,
    /** Takes so many steps, and gives who was active after each. */
    next: (steps = 1) => Array.from({ length: steps }, () => (play('fight.advance', {}), active())),
  };
}
