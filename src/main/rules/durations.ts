import type { Duration } from '@shared/campaign/characters';

export type Moment =
  | { at: 'turnStart' | 'turnEnd'; characterId: number; round: number }
  | { at: 'roundStart'; round: number }
  /** `fighting` lists the characters who may still get a turn. */
  | { at: 'roundEnd'; round: number; fighting: number[] };

function countsDown(
  { anchorId, countedIn }: Extract<Duration, { until: 'rounds' }>,
  moment: Moment,
): boolean {
  if (countedIn >= moment.round) return false;
  if (moment.at === 'turnStart') return moment.characterId === anchorId;
  // The end of the round catches a state whose anchor had no turn.
  return moment.at === 'roundEnd' || (moment.at === 'roundStart' && anchorId === null);
}

/** What is left of a duration after a moment of the fight: the same object if nothing changed, null if it is over. */
export function durationAfter(duration: Duration, moment: Moment): Duration | null {
  if (duration.until === 'rounds') {
    if (!countsDown(duration, moment)) return duration;
    return duration.rounds > 1 ? { ...duration, rounds: duration.rounds - 1, countedIn: moment.round } : null;
  }
  if (duration.until !== 'turnStart' && duration.until !== 'turnEnd') return duration;
  if (moment.at === 'roundStart') return duration;
  if (moment.at === 'roundEnd') return moment.fighting.includes(duration.characterId) ? duration : null;
  if (moment.characterId !== duration.characterId) return duration;
  if (duration.until === 'turnStart') return moment.at === 'turnStart' ? null : duration;
  if (moment.at === 'turnStart') return { ...duration, begun: true };
  return duration.begun ? null : duration;
}
