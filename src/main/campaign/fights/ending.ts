import type { Fate } from '@shared/journal/fights';
import { refuse } from '@shared/problems';
import type { Context } from '../operation';
import { forgetSteps } from './back';
import { fightStateOf, fights, recordFight, updateFight, type FightState, type Fighter } from './fights';
import { setAside } from './on-table';
import { tellOtherAction } from './sum/other-action';

function fateOf({ name, down, footing }: Fighter): Fate {
  const left = footing === 'fled' || footing === 'surrendered';
  return { who: name, fate: down ? 'down' : left ? footing : 'standing' };
}

/** Its summary goes to the journal, and the states counted in its turns end with it. */
export function endFight(context: Context, fightState: FightState, status: 'ended' | 'leftBehind'): void {
  const { db } = context;
  const { id, name, round } = fightState.fight;
  if (fightState.fight.status === 'prepared') refuse('fight.notStarted');
  tellOtherAction(context, fightState);
  const seen = fightState.order.filter(({ hidden }) => !hidden);
  updateFight(db, fightState, { status, onTable: false, activeId: null });
  const leftBehind = status === 'leftBehind';
  recordFight(
    context,
    { kind: 'ended', fight: name, rounds: round, fates: seen.map(fateOf), leftBehind },
    ...seen,
  );
  db.run('DELETE FROM state WHERE fightId = ?', id);
  forgetSteps(db, id);
}

/** At a hop, before the stay ends. A fight that was only prepared waits in its world. */
export function leaveFightsBehind(context: Context): void {
  setAside(context.db);
  for (const fight of fights.where(context.db, "status = 'paused' ORDER BY id")) {
    endFight(context, fightStateOf(context.db, fight), 'leftBehind');
  }
}
