import { z } from 'zod';
import { noInput, rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { merged } from '@shared/merged';
import { refuse } from '@shared/problems';
import { command, query } from '../operation';
import { goBack } from './back';
import { combatantOperations } from './combatant-operations';
import { endFight } from './ending';
import { exchangeOperations } from './exchange-operations';
import { fightStateOf, fightOnTable, fights, updateFight } from './fights';
import { bringToTable, createFight, fightsAside, setAside } from './on-table';
import { awaitingInitiative, clearInitiative, rollMissingInitiative } from './order';
import { plannedFightOperations } from './planned';
import { advance, setOrderOnly } from './turns';
import { fightView } from './view';

/** Those that take no fight's id act on the fight that is on the Table. */
export const fightOperations = merged(combatantOperations, exchangeOperations, plannedFightOperations, {
  'fight.table': query(noInput, ({ db }) => {
    const fight = fightOnTable(db);
    return fight ? fightView(db, fightStateOf(db, fight)) : null;
  }),

  'fight.aside': query(noInput, ({ db }) => fightsAside(db)),

  'fight.create': command(
    label('new fight', 'le nouveau combat'),
    z.object({ name: shortText.default('') }),
    ({ db }, { name }) => createFight(db, name),
  ),

  'fight.show': command(
    label('change of fight', 'le changement de combat'),
    z.object({ id: rowId }),
    ({ db }, { id }) => bringToTable(db, id),
  ),

  'fight.setAside': command(label('pause', 'la pause'), noInput, ({ db }) => setAside(db)),

  'fight.rename': command(
    label('fight’s name', 'le nom du combat'),
    z.object({ id: rowId, name: shortText }),
    ({ db, step }, { id, name }) => {
      fights.update(db, id, { name });
      step.mergeKey = `fight name ${id}`;
    },
  ),

  'fight.setOrderOnly': command(
    label('fight mode', 'le mode du combat'),
    z.object({ orderOnly: z.boolean() }),
    (context, { orderOnly }) => setOrderOnly(context, fightStateOf(context.db), orderOnly),
  ),

  /** Rolls for those who have none, or with `again` for all. Once nobody is awaited, the turns begin. */
  'fight.rollInitiative': command(
    label('initiative', 'l’initiative'),
    z.object({
      who: z.enum(['npcs', 'everyone']),
      again: z.boolean().default(false),
      /** The phones then ask for theirs, which tells the players that a fight is coming. */
      askPhones: z.boolean().default(false),
    }),
    (context, { who, again, askPhones }) => {
      const fightState = fightStateOf(context.db);
      if (askPhones) updateFight(context.db, fightState, { initiativeAsked: true });
      if (again) clearInitiative(context.db, fightState);
      rollMissingInitiative(context, fightState, who === 'everyone');
      if (fightState.fight.activeId === null && awaitingInitiative(fightState).length === 0)
        advance(context, fightState);
    },
  ),

  'fight.advance': command(label('next turn', 'le tour suivant'), noInput, (context) =>
    advance(context, fightStateOf(context.db)),
  ),

  'fight.back': command(label('step back', 'le retour'), noInput, ({ db }) => goBack(db, fightStateOf(db))),

  'fight.end': command(label('end of the fight', 'la fin du combat'), noInput, (context) =>
    endFight(context, fightStateOf(context.db), 'ended'),
  ),

  'fight.delete': command(
    label('fight’s deletion', 'la suppression du combat'),
    z.object({ id: rowId }),
    ({ db }, { id }) => {
      if (fights.get(db, id).status !== 'prepared') refuse('fight.started');
      fights.delete(db, id);
    },
  ),
});
