import type { QueryContext } from '../operation';
import { currentWorld } from '../worlds/worlds';

export interface PlayerView {
  world: { name: string; picture: string | null };
}

/** Built field by field: what is not named here cannot reach the players. */
export function playerView({ db }: QueryContext): PlayerView {
  const { name, picture } = currentWorld(db);
  return { world: { name, picture } };
}

/** The only pictures that the players' window may fetch. */
export function picturesIn(view: PlayerView): string[] {
  return view.world.picture ? [view.world.picture] : [];
}
