import type { Context } from '../../operation';
import { activeIn, recordFight, type FightState } from '../fights';

/** Told as their turn ends, since the GM can word it until then. With no words there is nothing to tell. */
export function tellOtherAction(context: Context, fightState: FightState): void {
  const { phase } = fightState.fight;
  const active = activeIn(fightState);
  if (!active?.declared || phase === 'declare' || phase === 'turns') return;
  const text = active.declaration?.action === 'other' && active.declaration.note.trim();
  if (text) recordFight(context, { kind: 'action', who: active.name, text }, active);
}
