import { act, call } from '../app/call';

/** Enter at the end of an attack: the next turn, and at once its attack if those dice are the app's. */
export async function goOn(): Promise<void> {
  if (!(await act('fight.advance', {})).ok) return;
  const view = await call('fight.table', {});
  const exchange = view.ok ? view.value?.exchange : null;
  if (exchange?.game !== 'sum' || exchange.stage !== 'attack' || exchange.realDice || exchange.targetOut)
    return;
  await act('sum.exchange', { stage: 'attack' });
}
