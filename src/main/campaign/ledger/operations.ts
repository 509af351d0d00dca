import { z } from 'zod';
import { currencies } from '@shared/campaign/worlds';
import { rowId, shortText, stableId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { topLevel } from '@main/rules/advances';
import { lookUp } from '@main/rules/rulebook';
import { command, query, type Context } from '../operation';
import { characters } from '../roster/characters';
import { atEndOf } from '../sessions/record';
import { sessions } from '../sessions/sessions';
import { travellersOf } from '../stays/travellers';
import { rulebookOf } from '../worlds/campaign';
import { currentStay, currentWorld } from '../worlds/worlds';
import { award, balanceOf, formerLevel, linesOf, paidFor, points, skillsPaidFor, tellOf } from './ledger';
import { buySkill, giveUpSkill, levelOf } from './skills';

interface Stamp {
  stayId: number;
  world: string;
  colour: string;
  firstDay: string;
}

const ofCharacter = z.object({ characterId: rowId });
const ofSkill = ofCharacter.extend({ skillId: stableId });

/** Of one of the current world's own skills. */
export function buyNextLevel(context: Context, characterId: number, skillId: string): void {
  const { db, step } = context;
  const character = characters.get(db, characterId);
  const { game, skills } = currentWorld(db);
  const skill = lookUp(skills, skillId);
  const level = levelOf(character, skillId) + 1;
  const line = buySkill(context, characterId, game, skill, level);
  step.subject = character.name;
  const facts = {
    about: 'world',
    kind: 'purchase',
    who: character.name,
    skill: skill.name,
    level,
    price: skill.price,
  } as const;
  tellOf(context, line, facts, character.kind !== 'player');
}

export const ledgerOperations = {
  'ledger.get': query(ofCharacter, ({ db }, { characterId }) => {
    const character = characters.find(db, 'id = ?', characterId);
    if (!character) return null;
    const world = currentWorld(db);
    const dream = balanceOf(db, characterId, 'dream');
    const carried = currentStay(db).carriedSkills.filter(({ id }) => levelOf(character, id) > 0);
    return {
      experience: balanceOf(db, characterId, 'experience'),
      dream,
      /** Dream points tied up in skills, which a hop would give back. */
      spent: skillsPaidFor(db, characterId).reduce((total, id) => total + paidFor(db, characterId, id), 0),
      world: { id: world.id, name: world.name },
      skills: [...world.skills, ...carried].map((skill) => {
        const level = levelOf(character, skill.id);
        const forSale = world.skills.includes(skill) && level < topLevel;
        const paid = paidFor(db, characterId, skill.id);
        return { ...skill, level, forSale, paid, formerLevel: formerLevel(db, characterId, skill.id) };
      }),
      lines: linesOf(db, characterId),
    };
  }),

  'ledger.passport': query(ofCharacter, ({ db }, { characterId }) => {
    const stay = currentStay(db);
    const here = travellersOf(db, stay).some(({ id }) => id === characterId);
    return db.all<Stamp>(
      `SELECT stay.id AS stayId, name AS world, colour, firstDay FROM stay JOIN world ON world.id = worldId
       WHERE stay.id = ? OR stay.id IN (SELECT stayId FROM stay_traveller WHERE characterId = ?)
       ORDER BY firstDay, lastDay IS NULL, lastDay, stay.id`,
      here ? stay.id : null,
      characterId,
    );
  }),

  'ledger.award': command(
    label('ledger line', 'la ligne du carnet'),
    z.object({
      characterIds: z.array(rowId).min(1).max(1000),
      currency: z.enum(currencies),
      amount: points,
      reason: shortText.default(''),
      /** Left out, the open session, or else the last one. */
      sessionId: rowId.optional(),
    }),
    (given, { characterIds, currency, amount, reason, sessionId }) => {
      const context = sessionId ? atEndOf(given, sessions.get(given.db, sessionId)) : given;
      const chosen = [...new Set(characterIds)].map((id) => characters.get(context.db, id));
      for (const character of chosen) award(context, character, currency, amount, reason);
      context.step.subject = chosen.map(({ name }) => name).join(', ');
    },
  ),

  'ledger.buy': command(label('purchase', 'l’achat'), ofSkill, (context, { characterId, skillId }) =>
    buyNextLevel(context, characterId, skillId),
  ),

  'ledger.refund': command(
    label('refund', 'le remboursement'),
    ofSkill,
    (context, { characterId, skillId }) => {
      const { db, step } = context;
      giveUpSkill(context, characterId, lookUp(rulebookOf(db).worldSkills, skillId), 'refund');
      step.subject = characters.get(db, characterId).name;
    },
  ),
};
