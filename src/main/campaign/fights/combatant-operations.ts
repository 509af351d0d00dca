import { z } from 'zod';
import { footings, sides } from '@shared/campaign/fights';
import { count, modifier, name, noInput, rowId, shortText, stableId, typedDice } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { fold, matches, withDigits } from '@shared/language/text';
import { inField, refuse } from '@shared/problems';
import { lookUp } from '@main/rules/rulebook';
import { command, query, type Context } from '../operation';
import { charactersAtHand } from '../roster/at-hand';
import { characters, theParty } from '../roster/characters';
import { rulebookOf } from '../worlds/campaign';
import { defenceOf } from './sum/declarations';
import {
  combatants,
  fightStateOf,
  fighterIn,
  fightOnTable,
  updateFighter,
  type FightState,
  type Fighter,
} from './fights';
import { arrival, join, keepAsTemplate, leave, setFooting, setHidden } from './joining';
import { moveTo, rollInitiativeOf, setInitiative } from './order';
import { giveTimedState, lasting } from './timed-states';

const ids = z.array(rowId).min(1).max(1000);
const suggestionsShown = 8;

function chosen({ db, step }: Context, chosenIds: number[]): [FightState, Fighter[]] {
  const fightState = fightStateOf(db);
  const fighters = [...new Set(chosenIds)].map((id) => fighterIn(fightState, id));
  step.subject = fighters.map((fighter) => fighter.name).join(', ');
  return [fightState, fighters];
}

function presentIds({ db }: Pick<Context, 'db'>): Set<number> {
  return new Set(
    combatants.where(db, 'fightId = ?', fightOnTable(db)?.id ?? 0).map(({ characterId }) => characterId),
  );
}

export const combatantOperations = {
  /** Reads `4 éclusier`: how many, and who in the roster it may mean, the closest first. */
  'fight.suggest': query(z.object({ text: shortText }), (context, { text }) => {
    const [, digits = '', words = text] =
      /^([\d&é"'(\-è_çà]{1,3}(?= )|\d{1,3}(?!\d))\s*(?:[x×] )?(.*)$/su.exec(text) ?? [];
    const present = presentIds(context);
    const found = charactersAtHand(context.db)
      .filter((one) => one.kind !== 'extra' && !one.dead && !present.has(one.id) && matches(one.name, words))
      .map((one) => ({
        ...one,
        closeness: Number(fold(one.name) === fold(words)) * 2 + Number(one.kind === 'template'),
      }))
      .sort((a, b) => b.closeness - a.closeness);
    return {
      text,
      count: digits ? Number(withDigits(digits)) : 1,
      name: words,
      found: found.slice(0, suggestionsShown),
    };
  }),

  'fight.add': command(label('arrival', 'l’arrivée'), arrival, (context, input) => join(context, [input])),

  'fight.addParty': command(label('arrival', 'l’arrivée'), noInput, (context) => {
    const present = presentIds(context);
    const absent = theParty(context.db).filter(({ id }) => !present.has(id));
    if (absent.length === 0) refuse('fight.noParty');
    return join(
      context,
      absent.map(({ id }) => ({ characterId: id, count: 1, hidden: false })),
    );
  }),

  'combatant.remove': command(label('removal', 'le retrait'), z.object({ ids }), (context, input) => {
    leave(context, ...chosen(context, input.ids));
  }),

  'combatant.keepAsTemplate': command(
    label('new template', 'le nouveau modèle'),
    z.object({ id: rowId }),
    (context, { id }) => {
      const [fightState] = chosen(context, [id]);
      return keepAsTemplate(context.db, fightState, fighterIn(fightState, id));
    },
  ),

  'combatant.update': command(
    label('change in the fight', 'la modification du combat'),
    z.object({
      ids,
      side: z.enum(sides).optional(),
      footing: z.enum(footings).optional(),
      hidden: z.boolean().optional(),
      actions: count.max(99).optional(),
      defenceLeft: count.max(999).optional(),
    }),
    (context, { side, footing, hidden, actions, defenceLeft, ...input }) => {
      const [fightState, fighters] = chosen(context, input.ids);
      for (const fighter of fighters) {
        if (hidden !== undefined) setHidden(context, fightState, fighter, hidden);
        if (footing) setFooting(context, fightState, fighter, footing);
        const defenceUsed =
          defenceLeft === undefined ? undefined : defenceOf(fightState, fighter).dice - defenceLeft;
        updateFighter(context.db, fighter, { side, actions, defenceUsed });
      }
    },
  ),

  /** A total as the player announced it, their real dice, or with neither, a roll. */
  'combatant.initiative': command(
    label('initiative', 'l’initiative'),
    z.object({ id: rowId, total: modifier.optional(), dice: typedDice }),
    (context, { id, total, dice }) => {
      const [fightState] = chosen(context, [id]);
      const fighter = fighterIn(fightState, id);
      if (total === undefined) inField('dice', () => rollInitiativeOf(context, fightState, fighter, dice));
      else setInitiative(context, fightState, fighter, { total, faces: [], terms: [] });
    },
  ),

  'combatant.move': command(
    label('reordering', 'le changement d’ordre'),
    z.object({ id: rowId, place: count }),
    (context, { id, place }) => {
      const [fightState] = chosen(context, [id]);
      moveTo(context.db, fightState, fighterIn(fightState, id), place);
      context.step.mergeKey = `move ${id}`;
    },
  ),

  /** One of the campaign's states by `ruleId`, or one made up on the spot by `name`. */
  'state.give': command(
    label('state', 'l’état'),
    z.object({
      characterIds: ids,
      ruleId: stableId.optional(),
      name: name.optional(),
      lasting: lasting.optional(),
      secret: z.boolean().optional(),
    }),
    (context, input) => {
      const rule = input.ruleId ? lookUp(rulebookOf(context.db).states, input.ruleId) : undefined;
      const what = rule ?? input.name ?? inField('state', () => refuse('input.required'));
      for (const id of input.characterIds) giveTimedState(context, id, what, input.lasting, input.secret);
      context.step.subject = input.characterIds.map((id) => characters.get(context.db, id).name).join(', ');
    },
  ),
};
