import type { State } from '@shared/campaign/characters';
import type { Effect, HouseRules } from '@shared/rules/house-rules';
import type { Term } from '@shared/rules/rolls';
import type { Sheet } from '@shared/rules/sheets';
import { tracksOf } from './health';
import { systems } from './systems';

/** A character as the rules see them. */
export interface Actor<OfGame extends Sheet = Sheet> {
  name: string;
  sheet: OfGame;
  states: State[];
}

/** One term for each of the actor's states that has an effect of the kind asked for. None stacks. */
export function stateTerms(actor: Actor, rules: HouseRules, applies: (effect: Effect) => boolean): Term[] {
  const onceEach = new Map(actor.states.map((state) => [state.ruleId, state]));
  return [...onceEach.values()].flatMap(({ ruleId, name, secret }) => {
    const effects = rules.states.find(({ id }) => id === ruleId)?.effects ?? [];
    const amount = effects.filter(applies).reduce((total, effect) => total + effect.amount, 0);
    return amount === 0 ? [] : [{ amount, name, ...(secret && { secret }) }];
  });
}

export function woundTerms({ sheet }: Actor, rules: HouseRules, on: 'tests' | 'initiative'): Term[] {
  return tracksOf(sheet, rules)
    .map((track) => ({ amount: systems[sheet.game].health.penalty(track, on, rules), name: track.name }))
    .filter(({ amount }) => amount !== 0);
}
