import type { Game } from './games';
import type { WorldSkill } from './house-rules';

export interface World {
  id: number;
  game: Game;
  // Public, once the travellers have set foot in it.
  name: string;
  genre: string;
  premise: string;
  picture: string | null;
  colour: string;
  skills: WorldSkill[];
  // GM only.
  secrets: string;
}

/** A world can come back, so it has stays. Days are calendar dates: `2026-02-28`. */
export interface Stay {
  id: number;
  worldId: number;
  firstDay: string;
  /** Null in a campaign that does not hop. */
  plannedEnd: string | null;
  /** Null for the current stay. */
  lastDay: string | null;
  epilogue: string;
}
