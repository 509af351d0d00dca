import { z } from 'zod';
import { mostCombatants } from '@shared/campaign/fights';
import { levers } from '@shared/campaign/forecast';
import { modifier, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { sharedName } from '@main/rules/forecast/premises';
import { effectsOf, inOrder, type Effects } from '@main/rules/forecast/tweaks';
import { combatants, fighterIn, fights, fightStateOf, type FightState } from '../fights/fights';
import { join, leave, setFooting } from '../fights/joining';
import { command, query, type Context } from '../operation';
import { writeSheet } from '../roster/characters';
import { paceOf } from './pace';
import { fightWithId, positionOf } from './position';

const tweak = z.object({
  lever: z.enum(levers),
  combatantIds: z.array(rowId).min(1).max(mostCombatants),
  by: modifier,
});

const tuning = z.object({
  tweaks: z.array(tweak).min(1).max(levers.length),
  /** Without it, only extras' sheets may change. */
  ownSheet: z.boolean().default(false),
});

function apply(context: Context, fightState: FightState, { sheets, leaving, joining }: Effects): void {
  const { fight } = fightState;
  for (const [{ id }, sheet] of sheets) writeSheet(context.db, fighterIn(fightState, id).character, sheet);
  const leavers = leaving.map(({ id }) => fighterIn(fightState, id));
  // Those whom the players have seen cannot just vanish.
  if (fight.status === 'prepared') leave(context, fightState, leavers);
  else for (const fighter of leavers) setFooting(context, fightState, fighter, 'fled');
  if (!joining) return;
  const { model, count, footing } = joining;
  const { characterId, side, hidden } = model;
  join(context, [{ characterId, side, hidden, count, footing, copyOf: sharedName(model) }], fight);
}

/** The forecast itself is asked of the workspace, which has the thread. */
export const forecastOperations = {
  /** What the forecast's panel shows beside the figures. */
  'forecast.fight': query(z.object({ fightId: rowId.optional() }), ({ db }, { fightId }) => {
    const fight = fightWithId(db, fightId);
    const { order } = fightStateOf(db, fight);
    return {
      fight,
      pace: paceOf(db, fight.game),
      hasNamedFoes: order.some(({ side, character }) => side === 'foes' && character.kind === 'npc'),
      lacksParty: !order.some(({ side }) => side === 'party'),
    };
  }),

  'forecast.apply': command(label('tuning', 'le réglage'), tuning, (context, { tweaks, ownSheet }) => {
    const { db, step } = context;
    for (const asked of inOrder(tweaks)) {
      const fight = fights.get(db, combatants.get(db, asked.combatantIds[0] ?? 0).fightId);
      if (fight.status === 'paused') refuse('forecast.paused');
      const effects = effectsOf(positionOf(db, fight), asked) ?? refuse('forecast.cannotTune');
      const named = [...effects.sheets.keys()].find(({ kind }) => kind !== 'extra');
      if (named && !ownSheet) refuse('forecast.ownSheet', { name: named.name });
      apply(context, fightStateOf(db, fight), effects);
      step.subject = fight.name;
    }
  }),
};
