import type { Duration } from '@shared/campaign/characters';

export type Moment =
  | { at: 'turnStart' | 'turnEnd'; characterId: number; round: number }
  | { at: 'roundStart'; round: number }
  /** `fighting` lists the characters who may still get a turn. */
  | { at: 'roundEnd'; round: number; fighting: number[] };

interface Bearer {
  characterId: number;
  /** Down, surprised or away: their rounds pass without a turn. */
  losesTurns: boolean;
}

type Rounds = Extract<Duration, { until: 'rounds' }>;

function oneLess(duration: Rounds, countedIn: number, turnIn: number | null): Rounds | null {
  return duration.rounds > 1 ? { ...duration, rounds: duration.rounds - 1, countedIn, turnIn } : null;
}

function hasComeRound({ anchorId, countedIn }: Rounds, moment: Moment): boolean {
  if (countedIn >= moment.round) return false;
  if (moment.at === 'turnStart') return moment.characterId === anchorId;
  // The end of the round catches a state whose anchor had no turn.
  return moment.at === 'roundEnd' || (moment.at === 'roundStart' && anchorId === null);
}

/**
 * A round is over when the turn in which the state was given comes again. However the order has changed since, it
 * holds one turn of the bearer: it waits for that turn, and stops short of a second.
 */
function roundsAfter(duration: Rounds, moment: Moment, bearer: Bearer): Rounds | null {
  const { round } = moment;
  const { turnIn, countedIn } = duration;
  const theirTurn = moment.at === 'turnStart' && moment.characterId === bearer.characterId;
  const turnNow = theirTurn ? round : null;
  if (hasComeRound(duration, moment) && (turnIn !== null || bearer.losesTurns))
    return oneLess(duration, round, turnNow);
  // Back can replay a turn that is already counted, or that came before the state.
  if (!theirTurn || round === turnIn || round < countedIn) return duration;
  return turnIn ? oneLess(duration, round, round) : { ...duration, turnIn: round };
}

/** What is left of a duration after a moment of the fight: the same object if nothing changed, null if it is over. */
export function durationAfter(duration: Duration, moment: Moment, bearer: Bearer): Duration | null {
  if (duration.until === 'rounds') return roundsAfter(duration, moment, bearer);
  if (duration.until !== 'turnStart' && duration.until !== 'turnEnd') return duration;
  if (moment.at === 'roundStart') return duration;
  if (moment.at === 'roundEnd') return moment.fighting.includes(duration.characterId) ? duration : null;
  if (moment.characterId !== duration.characterId) return duration;
  if (duration.until === 'turnStart') return moment.at === 'turnStart' ? null : duration;
  if (moment.at === 'turnStart') return { ...duration, begun: true };
  return duration.begun ? null : duration;
}
