import type { Character, Duration, State } from '@shared/campaign/characters';
import { verbatim } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import type { StateRule } from '@shared/rules/house-rules';
import type { Context } from '../operation';
import { record } from '../sessions/record';
import { characters, states, statesOf } from './characters';

interface Terms {
  duration?: Duration;
  fightId?: number;
  /** Left out, a state that they already hold stays as secret as it is. */
  secret?: boolean;
}

function recordState(context: Context, { characterId, name, secret }: State, gained: boolean): void {
  const who = characters.get(context.db, characterId).name;
  record(
    context,
    { about: 'roster', kind: 'state', who, state: name, gained },
    { subjects: [characterId], secret },
  );
}

/** `what` is one of the campaign's states, or the name of one made up on the spot. */
function findState(held: State[], what: StateRule | string): State | undefined {
  if (typeof what !== 'string') return held.find(({ ruleId }) => ruleId === what.id);
  return held.find(({ name }) => Object.values(name).map(fold).includes(fold(what)));
}

/** Giving a state again renews it, unless another fight is counting it. */
export function giveState(
  context: Context,
  character: Character,
  what: StateRule | string,
  terms: Terms = {},
): void {
  const { db } = context;
  const rule = typeof what === 'string' ? { id: null, name: verbatim(what), persistent: false } : what;
  const all = statesOf(db, character.id);
  const row: Partial<State> = {
    characterId: character.id,
    ruleId: rule.id,
    name: rule.name,
    duration: terms.duration ?? { until: rule.persistent ? 'persistent' : 'removed' },
    fightId: terms.fightId ?? null,
    secret: terms.secret ?? findState(all, what)?.secret ?? false,
  };
  const held = findState(
    all.filter(({ fightId }) => !fightId || !row.fightId || fightId === row.fightId),
    what,
  );
  const state = held ? states.update(db, held.id, row) : states.insert(db, row);
  if (!held || (held.secret && !state.secret)) recordState(context, state, true);
}

export function revealState(context: Context, { id, secret }: State): void {
  if (secret) recordState(context, states.update(context.db, id, { secret: false }), true);
}

export function endState(context: Context, state: State): void {
  states.delete(context.db, state.id);
  recordState(context, state, false);
}
