import type { Character } from '@shared/campaign/characters';
import type { Blow, Combatant, Fight, SumProgress } from '@shared/campaign/fights';
import type { FightFacts } from '@shared/journal/fights';
import { refuse } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import { gameTraits } from '@shared/rules/traits';
import { isDown } from '@main/rules/health';
import type { Actor } from '@main/rules/modifiers';
import type { Attack } from '@main/rules/sum/exchange';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { table } from '@main/storage/table';
import type { Context } from '../operation';
import { newSheet, withStates } from '../roster/characters';
import { record } from '../sessions/record';
import { rulebookOf } from '../worlds/campaign';

export interface Exchange {
  id: number;
  fightId: number;
  /** Each is null once that combatant is taken out, or that character deleted. */
  attackerId: number | null;
  targetId: number | null;
  attackerCharacterId: number | null;
  targetCharacterId: number | null;
  /** Their names at the time. */
  who: string;
  target: string;
  round: number;
  progress: SumProgress & SumChoices & SigilChoices;
  blow: Blow | null;
  /** The line that tells of its blow. */
  entryId: number | null;
  /** The points that it still costs its target. Null once they have been healed in full. */
  wound: number | null;
  /** The damage for which they had no point left. */
  excess: number;
}

interface SumChoices {
  generated?: boolean;
  setup?: Attack;
}

/** Its tests are rolls that point to the exchange, so only the choices are kept. */
interface SigilChoices {
  weapon?: string | null;
  /** That weapon's dice, for when its sheet is gone. */
  damage?: string;
  waived?: boolean;
  /** A blow that a correction took back, and that another may bring back. */
  withdrawn?: Blow;
}

export const fights = table<Fight>('fight', { flags: ['onTable', 'orderOnly', 'initiativeAsked'] });
export const exchanges = table<Exchange>('exchange', { json: ['progress', 'blow'] });
export const combatants = table<Combatant>('combatant', {
  json: ['initiative', 'declaration'],
  flags: ['hidden', 'acted', 'declared'],
});

/** A combatant with their character, as the rules see them. */
export interface Fighter extends Combatant, Actor {
  character: Character;
  down: boolean;
}

/** A fight and everyone in it, as one command or query reads them. */
export interface FightState {
  fight: Fight;
  /** In rank order. */
  order: Fighter[];
  rules: Rulebook;
}

export const fightOnTable = remembered((db): Fight | undefined => fights.find(db, 'onTable'));

/** One by one, so that a turn or a blow reads again only those whom it changed. */
const fighterOf = remembered((db, id: number, game: Game): Fighter => {
  const combatant = combatants.get(db, id);
  const rules = rulebookOf(db);
  const { character, states } = withStates(db, combatant.characterId);
  const sheet = character.sheets[game] ?? newSheet(game, character.kind, rules);
  const down = character.dead || isDown(sheet, rules);
  return { ...combatant, character, name: character.name, sheet, states, down };
});

const orderOf = remembered((db, fightId: number, game: Game): Fighter[] =>
  db
    .all<{ id: number }>('SELECT id FROM combatant WHERE fightId = ? ORDER BY rank, id', fightId)
    .map(({ id }) => fighterOf(db, id, game)),
);

export function fightStateOf(db: Db, fight: Fight = fightOnTable(db) ?? refuse('fight.none')): FightState {
  // A command changes its fighters as it goes, so each caller has their own.
  const order = orderOf(db, fight.id, fight.game).map((fighter) => ({ ...fighter }));
  return { fight, order, rules: rulebookOf(db) };
}

export function fighterIn({ order }: FightState, id: number | null): Fighter {
  return order.find((fighter) => fighter.id === id) ?? refuse('row.missing');
}

export function activeIn({ fight, order }: FightState): Fighter | undefined {
  return order.find(({ id }) => id === fight.activeId);
}

/** Writes the row, and keeps the state that was read in step with it. */
export function updateFighter(db: Db, fighter: Fighter, patch: Partial<Combatant>): void {
  Object.assign(fighter, combatants.update(db, fighter.id, patch));
}

export function updateFight(db: Db, fightState: FightState, patch: Partial<Fight>): void {
  fightState.fight = fights.update(db, fightState.fight.id, patch);
}

/** Whether its rounds have Sum's declarations and phases. */
export function isPhased({ game, orderOnly }: Fight): boolean {
  return gameTraits[game].phases && !orderOnly;
}

type Without<Union, Key extends string> = Union extends unknown ? Omit<Union, Key> : never;

export function recordFight(
  context: Context,
  facts: Without<FightFacts, 'about'>,
  ...about: Fighter[]
): void {
  record(context, { about: 'fight', ...facts }, { subjects: about.map(({ characterId }) => characterId) });
}
