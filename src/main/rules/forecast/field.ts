import type { Declaration, Footing } from '@shared/campaign/fights';
import type { Tactics } from '@shared/campaign/forecast';
import type { Rulebook } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import type { Die } from '../dice/dice';
import { tracksOf } from '../health';
import type { Actor } from '../modifiers';
import { isFighting, type Turnable } from '../turn-order';
import { memo } from './memo';
import type { Contender, Position } from './position';

/** An actor with the states that they still hold. It is the same object each time, so it can key a `memo`. */
export interface Form<OfGame extends Sheet = Sheet> extends Actor<OfGame> {
  without: (stateId: number) => Form<OfGame>;
}

function formOf<OfGame extends Sheet>({ name, sheet, states }: Actor<OfGame>): Form<OfGame> {
  const without = memo((ended: number) =>
    formOf({ name, sheet, states: states.filter(({ id }) => id !== ended) }),
  );
  return { name, sheet, states, without };
}

/** A contender in the fight that is being played. One object serves every run. */
export class Fighter<OfGame extends Sheet = Sheet> implements Turnable {
  readonly id: number;
  readonly start: Contender<OfGame>;
  readonly #first: { form: Form<OfGame>; health: number };
  form: Form<OfGame>;
  health = 0;
  down = false;
  footing: Footing = 'ready';
  acted = false;
  /** Their initiative, then what breaks a tie. */
  standing: number[] = [];
  /** Sigil & Shadow. */
  actions = 0;
  // Sum.
  declared = false;
  declaration: Declaration | null = null;
  defenceUsed = 0;
  target: Fighter<OfGame> | undefined = undefined;
  /** How many declared attacks on them are still to come. */
  threats = 0;

  constructor(start: Contender<OfGame>, form: Form<OfGame>, rules: Rulebook) {
    this.id = start.id;
    this.start = start;
    this.form = form;
    this.#first = { form: this.form, health: tracksOf(start.sheet, rules)[0]?.current ?? 0 };
  }

  reset(): void {
    const { start } = this;
    this.form = this.#first.form;
    this.health = this.#first.health;
    this.down = start.down;
    this.footing = start.footing;
    this.acted = start.acted;
    this.actions = start.actions;
    this.declared = start.declared;
    this.declaration = start.declaration;
    this.defenceUsed = start.defenceUsed;
  }
}

/** Who still stands on each side, and whom they go for. */
export class Field<OfGame extends Sheet = Sheet> {
  readonly rules: Rulebook;
  readonly die: Die;
  /** As the position lists them. */
  readonly fighters: Fighter<OfGame>[];
  readonly byId: Map<number | null, Fighter<OfGame>>;
  party: Fighter<OfGame>[] = [];
  foes: Fighter<OfGame>[] = [];
  readonly #gangUp: boolean;

  constructor({ cast, rules }: Position, tactics: Tactics, die: Die) {
    this.rules = rules;
    this.die = die;
    // Copies of one model share a form, and so all that is worked out for it.
    const forms = new Map<string, Form<OfGame>>();
    this.fighters = (cast as Contender<OfGame>[]).map((one) => {
      const likeness = JSON.stringify([one.sheet, one.states]);
      const form = forms.get(likeness) ?? formOf(one);
      forms.set(likeness, form);
      return new Fighter(one, form, rules);
    });
    this.byId = new Map(this.fighters.map((fighter) => [fighter.id, fighter]));
    this.#gangUp = tactics === 'weakest';
  }

  reset(): void {
    this.party = [];
    this.foes = [];
    for (const fighter of this.fighters) {
      fighter.reset();
      if (isFighting(fighter)) this.#sideOf(fighter)?.push(fighter);
    }
    // Among equals the foes go for the first, who must not always be the same.
    if (this.#gangUp) this.party.unshift(...this.party.splice(this.die(this.party.length) - 1));
  }

  #sideOf({ start: { side } }: Fighter<OfGame>): Fighter<OfGame>[] | undefined {
    return side === 'party' ? this.party : side === 'foes' ? this.foes : undefined;
  }

  get isDecided(): boolean {
    return this.party.length === 0 || this.foes.length === 0;
  }

  /** A neutral has no enemy. */
  targetFor({ start: { side } }: Fighter<OfGame>): Fighter<OfGame> | undefined {
    if (side === 'neutral') return undefined;
    const enemies = side === 'party' ? this.foes : this.party;
    if (side === 'party' || !this.#gangUp) return enemies[this.die(enemies.length) - 1];
    return enemies.reduce((weakest, one) => (one.health < weakest.health ? one : weakest));
  }

  hurt(target: Fighter<OfGame>, damage: number): void {
    target.health = Math.max(0, target.health - damage);
    if (target.health > 0 || !isFighting(target)) return;
    target.down = true;
    const side = this.#sideOf(target);
    side?.splice(side.indexOf(target), 1);
  }
}
