import type { Duration } from '@shared/campaign/characters';
import { mostRounds, type Tactics } from '@shared/campaign/forecast';
import { gameTraits } from '@shared/rules/traits';
import type { Die } from '../dice/dice';
import { durationAfter, type Moment } from '../durations';
import { standingOf } from '../initiative';
import { canAct, footingNextRound, isFighting, turnsLeft } from '../turn-order';
import { Field, type Fighter } from './field';
import { flows } from './flows';
import type { Moves } from './game-flow';
import { ranking, type Ranking } from './initiatives';
import type { Position } from './position';

interface TimedState {
  id: number;
  holder: Fighter;
  first: Duration;
  left: Duration | null;
}

/** Plays one position to its end, as often as asked. Its steps are those of `campaign/fights/turns.ts`. */
export class Rehearsal {
  readonly field: Field;
  readonly #position: Position;
  readonly #moves: Moves;
  readonly #rank: Ranking;
  readonly #timed: TimedState[];
  readonly #placed: { who: Fighter; standing: number[] }[];
  readonly #unplaced: Fighter[];
  #order: Fighter[] = [];
  #round = 0;

  constructor(position: Position, tactics: Tactics, die: Die) {
    this.#position = position;
    this.field = new Field(position, tactics, die);
    this.#moves = flows[position.game].moves(this.field);
    this.#rank = ranking(this.field);
    const { fighters } = this.field;
    this.#timed = fighters.flatMap((holder) =>
      holder.start.states
        .filter(({ fightId }) => fightId === position.fightId)
        .map(({ id, duration }) => ({ id, holder, first: duration, left: duration })),
    );
    this.#placed = fighters
      .filter(({ start }) => start.initiative)
      .map((who) => ({ who, standing: standingOf(who.start.sheet, who.start.initiative) }));
    this.#unplaced = fighters.filter(({ start }) => !start.initiative && isFighting(start));
  }

  /** Gives the number of rounds, counting the one under way. The field then shows who is left. */
  play(): number {
    this.#setUp();
    if (this.#round === 0) this.#beginRound();
    else this.#resumeRound();
    for (let rounds = 1; ; rounds++) {
      this.#playTurns();
      if (this.field.isDecided || rounds === mostRounds) return rounds;
      this.#endRound();
      this.#beginRound();
    }
  }

  #setUp(): void {
    this.field.reset();
    for (const state of this.#timed) state.left = state.first;
    for (const { who, standing } of this.#placed) who.standing = standing;
    this.#order = this.#rank(
      this.#unplaced,
      this.#placed.map(({ who }) => who),
    );
    this.#round = this.#position.round;
  }

  #pass(moment: Moment): void {
    for (const state of this.#timed) {
      if (!state.left) continue;
      const { holder } = state;
      state.left = durationAfter(state.left, moment, {
        characterId: holder.start.characterId,
        losesTurns: !canAct(holder),
      });
      if (!state.left) holder.form = holder.form.without(state.id);
    }
  }

  #passTurn(at: 'turnStart' | 'turnEnd', { start }: Fighter): void {
    if (this.#timed.length > 0) this.#pass({ at, characterId: start.characterId, round: this.#round });
  }

  #beginRound(): void {
    const { rules, game } = this.#position;
    const round = ++this.#round;
    this.#pass({ at: 'roundStart', round });
    if (round > 1 && rules[game].initiativeEachRound) this.#order = this.#rank(this.#order, []);
    this.#moves.openRound?.(true);
  }

  #resumeRound(): void {
    const { phase, turn } = this.#position;
    const active = this.field.byId.get(turn?.id ?? null);
    const attack = active && canAct(active) ? turn?.attack : 'over';
    // A fight that keeps only the order has no declarations either.
    this.#moves.openRound?.(
      phase === 'declare' || phase === 'turns',
      attack === 'toCome' ? active : undefined,
    );
    if (!active) return;
    if (attack === 'toCome') this.#moves.attack(active);
    else if (typeof attack === 'object') {
      const target = this.field.byId.get(attack.targetId);
      if (target) this.#moves.finish(active, target, attack);
    }
    this.#passTurn('turnEnd', active);
  }

  #playTurns(): void {
    for (const who of turnsLeft(this.#order, gameTraits[this.#position.game].phases)) {
      if (this.field.isDecided) return;
      if (!canAct(who)) continue;
      who.acted = true;
      this.#passTurn('turnStart', who);
      this.#moves.attack(who);
      this.#passTurn('turnEnd', who);
    }
  }

  #endRound(): void {
    const round = this.#round;
    this.#order = this.#order.filter(isFighting);
    if (this.#timed.length > 0)
      this.#pass({ at: 'roundEnd', round, fighting: this.#order.map(({ start }) => start.characterId) });
    for (const who of this.#order) {
      who.footing = footingNextRound(who.footing);
      who.acted = who.start.firstRound > round + 1;
      who.declared = false;
      who.actions = who.defenceUsed = 0;
    }
  }
}
