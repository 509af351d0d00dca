import type { Calling, WeaponKind } from '@shared/campaign/kits';
import type { Strength } from '@shared/campaign/roster';
import type { Lang } from '@shared/language/lang';
import type { Game, Skill } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import { sheet, type Sheet } from '@shared/rules/sheets';
import type { Die } from './dice/dice';
import { scoresOf, skillsOf } from './rulebook';
import { systems } from './systems';

/** An NPC as a kit tells of one, in neither game's terms. */
export interface Outfit {
  calling: Calling;
  strength: Strength;
  weapon?: { name: string; kind: WeaponKind };
  armour?: string;
  gear: string[];
  /** One of many: unless they are skilled, they fall quickly. */
  foe?: boolean;
}

const skillLevels: Record<Strength, number[]> = {
  weak: [1],
  ordinary: [1, 1],
  skilled: [2, 1, 1],
  formidable: [3, 2, 2, 1],
};

/** Those of their calling that the campaign still has, and third, one of the world's own that goes with their best score. */
function skillsFor(game: Game, outfit: Outfit, book: Rulebook, die: Die): Skill[] {
  const known = skillsOf(book, game);
  const { callings, foeSkills } = systems[game].npcs;
  const { scores, skills } = callings[outfit.calling];
  const wanted = new Set([...(outfit.foe ? foeSkills : []), ...skills]);
  const usual = [...wanted].flatMap((id) => known.find((skill) => skill.id === id) ?? []);
  const [best] = scores;
  const local = outfit.calling === 'beast' ? [] : book.worldSkills.filter(({ score }) => score === best);
  return local.length > 0 ? usual.toSpliced(2, 0, local[die(local.length) - 1] as Skill) : usual;
}

/** The two scores of their calling are above what is typical of their strength, and the others below. */
export function npcSheet(game: Game, outfit: Outfit, book: Rulebook, lang: Lang, die: Die): Sheet {
  const { calling, strength, weapon, armour, gear, foe } = outfit;
  const { npcs, sheets } = systems[game];
  const scores = Object.fromEntries(
    scoresOf(book, game).map(({ id }) => {
      const lead = [10, 5][npcs.callings[calling].scores.indexOf(id)] ?? -5;
      return [id, npcs.typicalScore[strength] + lead + 5 * (die(3) - 2)];
    }),
  );
  const levels = skillLevels[strength];
  const skills = skillsFor(game, outfit, book, die)
    .slice(0, levels.length)
    .map((skill, at) => ({
      skill: skill.id,
      focus: skill.focused ? npcs.focusFor(skill, calling, weapon?.kind, lang) : '',
      level: levels[at],
    }));
  return sheet.parse({
    game,
    scores,
    skills,
    weapons: weapon ? [{ name: weapon.name, ...npcs.weapon(weapon.kind) }] : [],
    armour: armour ? [{ name: armour, protection: npcs.protection }] : [],
    gear: gear.map((name) => ({ name })),
    ...sheets.essentials(scores, 'npc'),
    ...(foe && (strength === 'weak' || strength === 'ordinary') && npcs.underling),
  });
}
