import type { Character, Duration, State } from '@shared/campaign/characters';
import { verbatim } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import { stateKept } from '@shared/messages/remarks';
import type { StateRule } from '@shared/rules/house-rules';
import type { Context } from '../operation';
import { recordIfPlaying } from '../sessions/record';
import { characters, states, statesOf } from './characters';

interface Terms {
  duration?: Duration;
  /** The fight that counts `duration`. */
  fightId?: number;
  /** The fight that is running, if any. */
  during?: number;
  /** Left out, a state that they already hold stays as secret as it is. */
  secret?: boolean;
}

function recordState(context: Context, { characterId, name, secret }: State, gained: boolean): void {
  const who = characters.get(context.db, characterId).name;
  recordIfPlaying(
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

/** Persistent, or there before this fight: a length that ends with the fight would erase it. */
function outlasts({ duration }: State, fightId: number): boolean {
  if (duration.until === 'time') return true;
  return duration.until === 'persistent' || (duration.until === 'removed' && duration.givenIn !== fightId);
}

function lengthOf(
  held: State | undefined,
  persistent: boolean,
  { duration, fightId, during }: Terms,
): Pick<State, 'duration' | 'fightId'> {
  if (duration && duration.until !== 'removed') return { duration, fightId: fightId ?? null };
  if (!duration && (persistent || held?.duration.until === 'persistent'))
    return { duration: { until: 'persistent' }, fightId: null };
  const givenIn = held && during && outlasts(held, during) ? undefined : during;
  return { duration: { until: 'removed', givenIn }, fightId: null };
}

/** Giving a state again renews it, unless another fight is counting it, or it would outlast its new length. */
export function giveState(
  context: Context,
  character: Character,
  what: StateRule | string,
  terms: Terms = {},
): State {
  const { db } = context;
  const rule = typeof what === 'string' ? { id: null, name: verbatim(what), persistent: false } : what;
  const all = statesOf(db, character.id);
  const held = findState(
    all.filter(({ fightId }) => !fightId || !terms.fightId || fightId === terms.fightId),
    what,
  );
  const kept = held && terms.fightId && outlasts(held, terms.fightId);
  if (kept) context.remarks.push(stateKept(character.name, held.name));
  const row: Partial<State> = {
    characterId: character.id,
    ...(!kept && { ruleId: rule.id, name: rule.name, ...lengthOf(held, rule.persistent, terms) }),
    secret: terms.secret ?? findState(all, what)?.secret ?? false,
  };
  const state = held ? states.update(db, held.id, row) : states.insert(db, row);
  if (!held || (held.secret && !state.secret)) recordState(context, state, true);
  return state;
}

export function revealState(context: Context, { id, secret }: State): void {
  if (secret) recordState(context, states.update(context.db, id, { secret: false }), true);
}

export function endState(context: Context, state: State): void {
  states.delete(context.db, state.id);
  recordState(context, state, false);
}
