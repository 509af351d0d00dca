import { z } from 'zod';
import type { World } from '@shared/campaign/worlds';
import { count, name, rowId, stableId } from '@shared/inputs';
import { label, verbatim } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import { inField, refuse } from '@shared/problems';
import type { WorldSkill } from '@shared/rules/house-rules';
import { lookUp, scoresOf, skillsOf } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';
import { command } from '../operation';
import { characters } from '../roster/characters';
import { rulebookOf } from '../worlds/campaign';
import { currentStay, stays, worlds } from '../worlds/worlds';
import { paidFor } from './ledger';
import { giveUpSkill } from './skills';

const terms = z.object({ worldId: rowId, name, score: stableId, price: count, advanced: z.boolean() });

/** Sheets and ledgers refer to a skill by its id alone, so none is ever used twice, in any world. */
function newSkillId(db: Db, world: World): string {
  for (let number = 1; ; number++) {
    const id = `world-${world.id}-${number}`;
    const taken = world.skills.some((skill) => skill.id === id);
    if (!taken && !db.get<object>('SELECT 1 FROM ledger_line WHERE skillId = ?', id)) return id;
  }
}

/** The roll line finds a skill by its name, which must therefore be the only one. */
function check(db: Db, world: World, skill: WorldSkill): WorldSkill {
  const book = { ...rulebookOf(db), worldSkills: world.skills };
  inField('score', () => lookUp(scoresOf(book, world.game), skill.score));
  const others = skillsOf(book, world.game).filter(({ id }) => id !== skill.id);
  if (others.some((other) => Object.values(other.name).map(fold).includes(fold(skill.name.en)))) {
    refuse('world.skillTaken', { name: skill.name.en });
  }
  return skill;
}

export function addWorldSkill(db: Db, worldId: number, given: Omit<WorldSkill, 'id'>): WorldSkill {
  const world = worlds.get(db, worldId);
  const skill = check(db, world, { id: newSkillId(db, world), ...given });
  worlds.update(db, worldId, { skills: [...world.skills, skill] });
  return skill;
}

/** Rewrites the world's list, and the copies of its skills that were carried out of it. */
function rewrite(db: Db, world: World, change: (skills: WorldSkill[]) => WorldSkill[]): void {
  const stay = currentStay(db);
  worlds.update(db, world.id, { skills: change(world.skills) });
  if (stay.carriedSkills.length > 0) stays.update(db, stay.id, { carriedSkills: change(stay.carriedSkills) });
}

export const ownSkillOperations = {
  'world.addSkill': command(
    label('new skill', 'la nouvelle compétence'),
    terms.partial({ advanced: true }),
    ({ db, step }, { worldId, name: given, ...rest }) => {
      step.subject = given;
      return addWorldSkill(db, worldId, { name: verbatim(given), ...rest });
    },
  ),

  'world.updateSkill': command(
    label('skill edit', 'la modification de la compétence'),
    terms.partial().extend({ worldId: rowId, skillId: stableId }),
    ({ db, step }, { worldId, skillId, name: given, ...patch }) => {
      const world = worlds.get(db, worldId);
      const before = lookUp(world.skills, skillId);
      const skill = check(db, world, {
        id: skillId,
        name: given ? verbatim(given) : before.name,
        score: patch.score ?? before.score,
        price: patch.price ?? before.price,
        advanced: patch.advanced ?? before.advanced,
      });
      rewrite(db, world, (skills) => skills.map((each) => (each.id === skillId ? skill : each)));
      step.subject = skill.name.en;
      step.mergeKey = `skill ${skillId} ${Object.keys(patch).join()}`;
    },
  ),

  /** Whoever has it gets back what they paid. */
  'world.removeSkill': command(
    label('skill removal', 'le retrait de la compétence'),
    z.object({ worldId: rowId, skillId: stableId }),
    (context, { worldId, skillId }) => {
      const { db, step } = context;
      const world = worlds.get(db, worldId);
      const skill = lookUp(world.skills, skillId);
      const holders = characters.where(
        db,
        'id IN (SELECT characterId FROM ledger_line WHERE skillId = ?) OR instr(sheets, ?)',
        skillId,
        `"${skillId}"`,
      );
      for (const { id, sheets } of holders) {
        const held = Object.values(sheets).some(({ skills }) =>
          skills.some((line) => line.skill === skillId),
        );
        if (held || paidFor(db, id, skillId) > 0) giveUpSkill(context, id, skill, 'refund');
      }
      rewrite(db, world, (skills) => skills.filter(({ id }) => id !== skillId));
      step.subject = skill.name.en;
    },
  ),
};
