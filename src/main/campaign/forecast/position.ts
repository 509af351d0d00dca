import type { Fight } from '@shared/campaign/fights';
import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import { newcomer, type BegunAttack, type Contender, type Position } from '@main/rules/forecast/position';
import { isDown } from '@main/rules/health';
import { isHit } from '@main/rules/sigil/exchange';
import type { Db } from '@main/storage/db';
import { exchangeOf } from '../fights/blows';
import {
  activeIn,
  fightOnTable,
  fights,
  fightStateOf,
  type Exchange,
  type FightState,
  type Fighter,
} from '../fights/fights';
import { joiningAtStart } from '../fights/planned';
import { latestExchangeOf, standingOf, weaponUsedIn } from '../fights/sigil/exchange';
import { newSheet, statesOf } from '../roster/characters';
import { currentWorld } from '../worlds/worlds';

/** What each game keeps in its exchanges. */
interface Reading {
  /** Null if the attack has been stopped. */
  progress(db: Db, exchange: Exchange): Omit<BegunAttack, 'targetId'> | null;
  lastWeapon(db: Db, fighter: Fighter): Contender['lastWeapon'];
}

const readings: Record<Game, Reading> = {
  sigil: {
    progress(db, exchange) {
      const { stage } = standingOf(db, exchange);
      return isHit(stage) ? { stage } : null;
    },
    lastWeapon: (db, { id }) => weaponUsedIn(latestExchangeOf(db, id)),
  },
  sum: {
    progress: (_, { progress: { attack, defence, violence } }) => ({
      progress: { attack, defence, violence },
    }),
    lastWeapon: () => undefined,
  },
};

function turnOf(db: Db, fightState: FightState): Position['turn'] {
  const { phase, game } = fightState.fight;
  const active = activeIn(fightState);
  if (!active || phase === 'declare') return null;
  const { id } = active;
  const exchange = exchangeOf(db, fightState, active);
  if (!exchange) return { id, attack: 'toCome' };
  const { targetId, blow } = exchange;
  const begun = !blow && readings[game].progress(db, exchange);
  return { id, attack: begun && targetId !== null ? { targetId, ...begun } : 'over' };
}

function expectedIn(db: Db, fightState: FightState): Contender[] {
  const { fight, order, rules } = fightState;
  return joiningAtStart(db, fightState).map((character, index) => {
    const { id, name, kind, sheets } = character;
    const sheet = sheets[fight.game] ?? newSheet(fight.game, kind, rules);
    const who = {
      name,
      kind,
      sheet,
      states: statesOf(db, id),
      copyOf: null,
      side: 'party',
      hidden: false,
    } as const;
    return { ...newcomer(-(order.length + index), who), characterId: id, down: isDown(sheet, rules) };
  });
}

/** `asStarted` counts in the party that would join the fight if it were started from its card. */
export function positionOf(db: Db, fight: Fight, asStarted = false): Position {
  const { id: fightId, game, round, phase, status } = fight;
  if (status === 'ended' || status === 'leftBehind') refuse('fight.over');
  const fightState = fightStateOf(db, fight);
  const cast = fightState.order.map((fighter): Contender => {
    const { character, rank, fightId, ...contender } = fighter;
    return { ...contender, kind: character.kind, lastWeapon: readings[game].lastWeapon(db, fighter) };
  });
  if (asStarted && cast.length > 0) cast.push(...expectedIn(db, fightState));
  return { fightId, game, rules: fightState.rules, round, phase, cast, turn: turnOf(db, fightState) };
}

/** By default, the one on the Table. */
export function fightWithId(db: Db, id?: number): Fight {
  return id === undefined ? (fightOnTable(db) ?? refuse('fight.none')) : fights.get(db, id);
}

/** Among those that are not over, whatever the case and the accents. Of namesakes, the one in the current world. */
export function fightNamed(db: Db, name: string): Fight {
  const open = fights.where(db, "status IN ('prepared', 'running', 'paused') ORDER BY id");
  const named = open.filter((fight) => fold(fight.name) === fold(name.trim()));
  const here = named.filter(({ worldId }) => worldId === currentWorld(db).id);
  const [fight, namesake] = here.length > 0 ? here : named;
  if (namesake) refuse('forecast.namesakes', { name });
  return (
    fight ?? refuse('forecast.noSuchFight', { name, names: open.map((one) => one.name).filter(Boolean) })
  );
}
