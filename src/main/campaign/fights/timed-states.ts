import { z } from 'zod';
import type { Duration } from '@shared/campaign/characters';
import { minutesIn } from '@shared/campaign/world-time';
import { rowId } from '@shared/inputs';
import { refuse } from '@shared/problems';
import type { StateRule } from '@shared/rules/house-rules';
import type { Context } from '../operation';
import { characters } from '../roster/characters';
import { giveState } from '../roster/states';
import { timeNow } from '../world-time/clock';
import { currentStay } from '../worlds/worlds';
import { forgetState } from './back';
import { combatants, fightOnTable } from './fights';

export const lasting = z.discriminatedUnion('until', [
  z.object({ until: z.enum(['removed', 'persistent', 'fightEnd']) }),
  z.object({ until: z.literal('rounds'), rounds: z.int().min(1).max(999) }),
  z.object({ until: z.literal('hours'), hours: z.int().min(1).max(999) }),
  z.object({ until: z.enum(['turnStart', 'turnEnd']), characterId: rowId }),
]);

type Lasting = z.infer<typeof lasting>;

function termsOf(
  { db }: Context,
  asked: Lasting,
  bearerId: number,
): { duration: Duration; fightId?: number } {
  if (asked.until === 'removed' || asked.until === 'persistent') return { duration: { until: asked.until } };
  if (asked.until === 'hours') {
    const minute = timeNow(db) + asked.hours * minutesIn.hour;
    return { duration: { until: 'time', worldId: currentStay(db).worldId, minute } };
  }
  const { id: fightId, round, phase, activeId } = fightOnTable(db) ?? refuse('fight.none');
  if (asked.until === 'rounds') {
    // Given during a turn, it runs to that same turn; given outside any, to the top of a round.
    const anchorId = activeId && phase !== 'declare' ? combatants.get(db, activeId).characterId : null;
    const turnIn = anchorId === bearerId ? round : null;
    return { fightId, duration: { ...asked, anchorId, countedIn: Math.max(1, round), turnIn } };
  }
  if (!('characterId' in asked)) return { fightId, duration: { until: 'fightEnd' } };
  const { until, characterId } = asked;
  const whose = { characterId, who: characters.get(db, characterId).name };
  return {
    fightId,
    duration: until === 'turnStart' ? { until, ...whose } : { until, ...whose, begun: false },
  };
}

/** Without `asked`, a state lasts until it is removed, or is persistent if its rule says so. */
export function giveTimedState(
  context: Context,
  characterId: number,
  what: StateRule | string,
  asked: Lasting | undefined,
  secret?: boolean,
): void {
  const fight = fightOnTable(context.db);
  const { id } = giveState(context, characters.get(context.db, characterId), what, {
    ...(asked && termsOf(context, asked, characterId)),
    during: fight?.status === 'running' ? fight.id : undefined,
    secret,
  });
  forgetState(context.db, id);
}
