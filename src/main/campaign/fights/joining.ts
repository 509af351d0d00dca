import { z } from 'zod';
import { byTextField, type Character } from '@shared/campaign/characters';
import { mostCombatants, sides, type Combatant, type Fight, type Footing } from '@shared/campaign/fights';
import { name, rowId } from '@shared/inputs';
import { fold } from '@shared/language/text';
import { inField, refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { charactersAtHand } from '../roster/at-hand';
import { characters, newSheet, saveSheet } from '../roster/characters';
import { hasActedInPublic } from '../visibility/people';
import { rulebookOf } from '../worlds/campaign';
import { dropOpenAttacksOn } from './blows';
import {
  combatants,
  fightStateOf,
  fightOnTable,
  recordFight,
  updateFighter,
  type FightState,
  type Fighter,
} from './fights';
import { createFight } from './on-table';
import { rollInitiativeOf } from './order';
import { tellOtherAction } from './sum/other-action';
import { advance } from './turns';

export const arrival = z.object({
  /** Someone from the roster, or else a bare `name`. */
  characterId: rowId.optional(),
  name: name.optional(),
  count: z.int().min(1).max(mostCombatants).default(1),
  side: z.enum(sides).optional(),
  hidden: z.boolean().default(false),
});

/** `copyOf` names the copies, when their model is itself a numbered one. */
type Arrival = z.infer<typeof arrival> & { copyOf?: string; footing?: Footing };

function numberOf({ name, copyOf }: Fighter): number {
  return name === copyOf ? 1 : Number(name.slice(`${copyOf} `.length));
}

/** Those who still bear the shared name. One that the GM has renamed is left alone. */
function copiesOf({ order }: FightState, base: string): Fighter[] {
  return order.filter(
    (fighter) =>
      fighter.copyOf === base && fighter.name.startsWith(base) && Number.isInteger(numberOf(fighter)),
  );
}

/**
 * Hidden copies take the last numbers, so that the players never see a gap, nor a 1 that promises a 2.
 * Those whom they already know keep theirs.
 */
function renumber(db: Db, fightState: FightState, base: string): void {
  const all = copiesOf(fightState, base);
  const copies = all
    .filter((copy) => !hasActedInPublic(db, copy.characterId))
    .sort((a, b) => Number(a.hidden) - Number(b.hidden) || numberOf(a) - numberOf(b));
  const numbers = copies.map(numberOf).sort((a, b) => a - b);
  const alone = all.filter(({ hidden }) => !hidden).length < 2;
  for (const [index, copy] of copies.entries()) {
    const bare = alone && numbers[index] === 1 && (!copy.hidden || all.length === 1);
    copy.name = characters.update(db, copy.characterId, {
      name: bare ? base : `${base} ${numbers[index]}`,
    }).name;
  }
}

function enlist(db: Db, fight: Fight, character: Character, row: Partial<Combatant>): number {
  const present = combatants.where(db, 'fightId = ?', fight.id);
  if (present.some(({ characterId }) => characterId === character.id))
    refuse('fight.already', { name: character.name });
  if (present.length >= mostCombatants) refuse('fight.crowded', { limit: mostCombatants });
  if (!character.sheets[fight.game])
    saveSheet(db, character, newSheet(fight.game, character.kind, rulebookOf(db)));
  const friendly = character.kind === 'player' || character.attitude === 'ally';
  return combatants.insert(db, {
    ...row,
    side: row.side ?? (friendly ? 'party' : 'foes'),
    fightId: fight.id,
    characterId: character.id,
    rank: Math.max(-1, ...present.map(({ rank }) => rank)) + 1,
  }).id;
}

/** A copy has its own sheet from the start, unhurt, so its wounds never touch the model. */
function makeCopy(
  db: Db,
  fight: Fight,
  name: string,
  model: Character | undefined,
  kind: 'extra' | 'template' = 'extra',
): Character {
  const sheet = model?.sheets[fight.game] ?? newSheet(fight.game, 'extra', rulebookOf(db));
  const sheets = { [fight.game]: { ...sheet, wounds: {} } };
  return characters.insert(db, {
    ...byTextField((field) => model?.[field]),
    // A copy does not join its model's faction.
    faction: '',
    portrait: model?.portrait,
    attitude: model?.attitude,
    kind,
    name,
    fightId: kind === 'extra' ? fight.id : null,
    worldId: fight.worldId,
    sheets,
  });
}

/** The template takes their name, less a copy's number. They fight on as they are. */
export function keepAsTemplate(db: Db, fightState: FightState, fighter: Fighter): Character {
  const { copyOf, character } = fighter;
  const name = copyOf && copiesOf(fightState, copyOf).includes(fighter) ? copyOf : fighter.name;
  if (charactersAtHand(db).some((one) => one.kind === 'template' && fold(one.name) === fold(name)))
    refuse('fight.templateExists', { name });
  // So that later copies are numbered after them.
  updateFighter(db, fighter, { copyOf: name });
  return makeCopy(db, fightState.fight, name, character, 'template');
}

export function enlistAll(db: Db, fight: Fight, { characterId, name, count, ...row }: Arrival): number[] {
  const model = characterId ? characters.get(db, characterId) : undefined;
  if (model && count === 1 && (model.kind === 'player' || model.kind === 'npc'))
    return [enlist(db, fight, model, row)];
  const copyOf = row.copyOf ?? model?.name ?? name ?? inField('name', () => refuse('input.required'));
  const fightState = fightStateOf(db, fight);
  // An extra who was renamed to this is the first of the copies, or two would bear one name.
  for (const one of fightState.order)
    if (
      one.character.kind === 'extra' &&
      one.name === copyOf &&
      !copiesOf(fightState, one.copyOf ?? '').includes(one)
    )
      updateFighter(db, one, { copyOf });
  const last = Math.max(0, ...copiesOf(fightState, copyOf).map(numberOf));
  const ids = Array.from({ length: count }, (_, index) =>
    enlist(db, fight, makeCopy(db, fight, `${copyOf} ${last + index + 1}`, model), { ...row, copyOf }),
  );
  renumber(db, fightStateOf(db, fight), copyOf);
  return ids;
}

/** By default, adds to the fight on the Table, making one if there is none. In mid-fight the app's own roll at once. */
export function join(
  context: Context,
  arrivals: Arrival[],
  fight = fightOnTable(context.db) ?? createFight(context.db, ''),
): number[] {
  const { db } = context;
  const ids = arrivals.flatMap((one) => enlistAll(db, fight, one));
  const fightState = fightStateOf(db, fight);
  const arrived = fightState.order.filter(({ id }) => ids.includes(id));
  context.step.subject = [...new Set(arrived.map(({ copyOf, name }) => copyOf ?? name))].join(', ');
  if (fight.status === 'prepared') return ids;
  const together = ({ copyOf, name }: Fighter): string => (arrived.length > 1 ? (copyOf ?? name) : name);
  for (const [who, group] of Map.groupBy(arrived, together)) {
    recordFight(context, { kind: 'joined', who, count: group.length }, ...group);
  }
  // One after the other, initiatives fold into a single line of the journal.
  for (const fighter of arrived) {
    if (!fighter.character.realDice) rollInitiativeOf(context, fightState, fighter);
  }
  return ids;
}

export function setHidden(context: Context, fightState: FightState, fighter: Fighter, hidden: boolean): void {
  if (fighter.hidden === hidden) return;
  updateFighter(context.db, fighter, { hidden });
  if (fighter.copyOf) renumber(context.db, fightState, fighter.copyOf);
  if (!hidden && fightState.fight.status !== 'prepared')
    recordFight(context, { kind: 'revealed', who: fighter.name }, fighter);
}

export function setFooting(
  context: Context,
  fightState: FightState,
  fighter: Fighter,
  footing: Footing,
): void {
  if (fighter.footing === footing) return;
  if (fightState.fight.status !== 'prepared')
    recordFight(context, { kind: 'footing', who: fighter.name, footing }, fighter);
  updateFighter(context.db, fighter, { footing });
}

/** If it was their turn, the next one begins. An extra has no life outside their fight. */
export function leave(context: Context, before: FightState, leaving: Fighter[]): void {
  const { db } = context;
  const { fight } = before;
  const theirTurn = leaving.some(({ id }) => id === fight.activeId);
  if (theirTurn) tellOtherAction(context, before);
  for (const { id, character } of leaving) {
    dropOpenAttacksOn(db, id);
    if (character.fightId === fight.id) characters.delete(db, character.id);
    else combatants.delete(db, id);
    db.run('DELETE FROM state WHERE characterId = ? AND fightId = ?', character.id, fight.id);
  }
  // With the fight as it was, so that Back knows whose turn this step ended.
  const fightState = fightStateOf(db, fight);
  if (theirTurn && fightState.order.length > 0) advance(context, fightState);
}
