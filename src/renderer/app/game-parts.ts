import { createContext, type Component, type Snippet } from 'svelte';
import type { CharacterView } from '@shared/campaign/characters';
import type { Game } from '@shared/rules/games';
import type { HouseRules } from '@shared/rules/house-rules';
import type { RulePath } from '@shared/rules/rule-sections';
import type { Sheet, SheetOf } from '@shared/rules/sheets';
import type { TestRequest } from '@shared/rules/test-request';
import type { Value } from '@main/api';
import type { CombatantView, FightView } from '@main/campaign/fights/view';

export interface SheetProps<Own extends Sheet> {
  on: { id: number; game: Game };
  view: NonNullable<Value<'sheet.get'>>;
  sheet: Own;
  /** The world that an item can be tied to. */
  homeId: number;
  /** The states and the skills, which every game shows alike. */
  children: Snippet;
}

export interface TurnProps {
  combatant: CombatantView;
  character: CharacterView | null | undefined;
  view: FightView;
  active: boolean;
  pointed: boolean;
}

/** One house rule, at `path` under its game. */
export type GameSetting = { label: string; path: RulePath } & (
  | { checked: boolean }
  | { amount: number; signed?: boolean }
  | { chosen: string; names: Record<string, string> }
);

/** What the screen draws differently for each game. */
export interface GameParts<Own extends Sheet = Sheet> {
  Sheet: Component<SheetProps<Own>>;
  /** What a combatant does, under their row. */
  Turn: Component<TurnProps>;
  /** What a test offers beyond its score, skill and difficulty. */
  TestOptions: Component<{ request: TestRequest; bones?: boolean }, object, 'request'> | null;
  /** A printed card's lines between the skills and the armour. */
  cardLines: (sheet: Own) => [title: string, items: string[]][];
  /** For a fight: the weapons, and what else is told after the armour. */
  glance: (sheet: Own) => { weapons: string[]; others: string[] };
  settings: (rules: HouseRules) => GameSetting[];
}

export type PartsByGame = { [G in Game]: GameParts<SheetOf<G>> };

// A game's parts are built from the features that draw them, so importing the map would make a cycle.
const [provided, provideGameParts] = createContext<PartsByGame>();
export { provideGameParts };

/** Call it while a component starts. A game's parts take only its own sheets: look them up by the sheet's `game`. */
export function gameParts(): Record<Game, GameParts> {
  return provided() as Record<Game, GameParts>;
}
