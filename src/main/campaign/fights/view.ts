import type { CharacterSummary, CharacterView } from '@shared/campaign/characters';
import type { Combatant, Declaration, Fight } from '@shared/campaign/fights';
import type { Game, Share } from '@shared/rules/games';
import type { Term } from '@shared/rules/rolls';
import { initiativeDice, initiativeTens } from '@main/rules/initiative';
import { actionPenalty } from '@main/rules/sigil/exchange';
import { extraDice, sharesOf } from '@main/rules/sum/split';
import { isFighting, whoIsNext } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { withStates } from '../roster/characters';
import { summaryOf, viewOf } from '../roster/views';
import { rulebookOf } from '../worlds/campaign';
import { canGoBack } from './back';
import { exchangesOfRound } from './blows';
import {
  declarationOf,
  defenceOf,
  limitsOf,
  oddsOf,
  sumActor,
  type DeclarationOdds,
} from './sum/declarations';
import { activeIn, isPhased, type Exchange, type FightState, type Fighter } from './fights';
import { sigilExchangeView, type SigilExchangeView } from './sigil/exchange';
import { sumExchangeView, type SumExchangeView } from './sum/exchange';

export interface CombatantView extends Pick<
  Combatant,
  'id' | 'side' | 'footing' | 'hidden' | 'initiative' | 'acted' | 'declared' | 'actions'
> {
  /** Of the tracks, general health and any other that is hurt. */
  character: Pick<CharacterSummary, 'id' | 'kind' | 'name' | 'realDice' | 'down' | 'states' | 'tracks'>;
  fighting: boolean;
  initiativeDice: number;
  /** While it is awaited: a typed digit up to this one may be the tens of a total, and not their die. */
  initiativeTens: number;
  /** Sum: what is declared or on offer, and the Défense dice. */
  intent: Pick<Declaration, 'action' | 'targetId' | 'note'> | null;
  defence: { left: number; dice: number } | null;
  /** Sigil & Shadow: what their next action costs. */
  penalty: number;
  /** How their latest attack of this round ended. */
  struck: { targetId: number | null; hit: boolean; damage: number } | null;
}

export interface FightView {
  fight: Fight;
  order: CombatantView[];
  nextId: number | null;
  canGoBack: boolean;
  /** What the active combatant's panel shows. It comes with the order, so that a turn is drawn in one go. */
  active: { character: CharacterView; declaration: DeclarationView | null } | null;
  /** The active combatant's attack. */
  exchange: SumExchangeView | SigilExchangeView | null;
}

const exchangeViews: Record<
  Game,
  (db: Db, fightState: FightState, attacker: Fighter) => FightView['exchange']
> = {
  sigil: sigilExchangeView,
  sum: sumExchangeView,
};

const characterOf = remembered((db, characterId: number, game: Game): CombatantView['character'] => {
  const { character, states } = withStates(db, characterId);
  const { id, kind, name, realDice, down, tracks } = summaryOf(character, states, game, rulebookOf(db));
  const shown = tracks.filter(({ current, max }, index) => index === 0 || current < max);
  return { id, kind, name, realDice, down, states, tracks: shown };
});

function combatantView(
  db: Db,
  fightState: FightState,
  fighter: Fighter,
  latest: Exchange | undefined,
): CombatantView {
  const { fight, rules } = fightState;
  const { id, side, footing, hidden, initiative, acted, declared, actions } = fighter;
  const declaration = isPhased(fight) && fight.round > 0 ? declarationOf(fightState, fighter) : null;
  return {
    ...{ id, side, footing, hidden, initiative, acted, declared, actions },
    character: characterOf(db, fighter.characterId, fight.game),
    fighting: isFighting(fighter),
    initiativeDice: initiativeDice(fighter.sheet),
    initiativeTens: initiative ? 0 : initiativeTens(fighter, fighter.declaration?.weapon, rules),
    intent: declaration && {
      action: declaration.action,
      targetId: declaration.targetId,
      note: declaration.note,
    },
    defence: declaration && defenceOf(fightState, fighter, declaration),
    penalty: actionPenalty(actions, rules.sigil).amount,
    struck: latest?.blow
      ? { targetId: latest.targetId, hit: latest.blow.hit, damage: latest.blow.damage }
      : null,
  };
}

export function fightView(db: Db, fightState: FightState): FightView {
  const { fight, order } = fightState;
  const ofRound = exchangesOfRound(db, fight.id, fight.round);
  const latest = new Map(ofRound.map((exchange) => [exchange.attackerId, exchange]));
  const active = activeIn(fightState) ?? null;
  const attacker = fight.orderOnly || fight.phase === 'declare' ? null : active;
  return {
    fight,
    order: order.map((fighter) => combatantView(db, fightState, fighter, latest.get(fighter.id))),
    nextId: whoIsNext(order, fight.phase, fight.activeId)?.id ?? null,
    canGoBack: canGoBack(db, fight.id),
    active: active && {
      character: viewOf(active.character, active.states, fight.game, fightState.rules),
      declaration: isPhased(fight) ? declarationView(fightState, active) : null,
    },
    exchange: attacker && isFighting(attacker) ? exchangeViews[fight.game](db, fightState, attacker) : null,
  };
}

export interface DeclarationView extends Declaration {
  id: number;
  pool: number;
  /** The dice of the pool that have been rolled in Défense in this round. */
  spent: number;
  /** The shares that this action splits, each with the dice that come on top. */
  shares: { share: Share; extra: Term[] }[];
  weapons: string[];
  odds: DeclarationOdds | null;
}

export function declarationView(fightState: FightState, fighter: Fighter): DeclarationView {
  const actor = sumActor(fighter);
  const declaration = declarationOf(fightState, fighter);
  const { action } = declaration;
  const { size, spent } = limitsOf(fightState, fighter, declaration);
  return {
    ...declaration,
    id: fighter.id,
    pool: size,
    spent,
    shares: sharesOf[action].map((share) => ({
      share,
      extra: extraDice(actor, declaration, share, fightState.rules),
    })),
    weapons: actor.sheet.weapons.filter(({ reach }) => reach === action).map(({ name }) => name),
    odds: oddsOf(fightState, fighter, declaration),
  };
}
