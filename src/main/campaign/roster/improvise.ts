import type { Character } from '@shared/campaign/characters';
import type { Strength } from '@shared/campaign/roster';
import type { Lang } from '@shared/language/lang';
import type { Game, Skill } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import { sheet, type Sheet } from '@shared/rules/sheets';
import type { Die } from '@main/rules/dice/dice';
import { scoresOf, skillsOf } from '@main/rules/rulebook';
import { systems } from '@main/rules/systems';
import { familyNames, givenNames, mannerisms, roles, wants } from './improvise-tables';

/** Our own scale. Scores fall within 10 of `typical`; `levels` are those of their skills. */
const scale: Record<Strength, { typical: Record<Game, number>; levels: number[] }> = {
  weak: { typical: { sigil: 35, sum: 25 }, levels: [] },
  ordinary: { typical: { sigil: 45, sum: 35 }, levels: [1] },
  skilled: { typical: { sigil: 55, sum: 50 }, levels: [2, 1] },
  formidable: { typical: { sigil: 70, sum: 65 }, levels: [3, 2, 2] },
};

function draw<Item>(items: Item[], die: Die): Item {
  return items[die(items.length) - 1] as Item;
}

function drawSkills(known: Skill[], levels: number[], die: Die): Sheet['skills'] {
  // A focus is the GM's to name, but Combat's are known.
  let left = known.filter(({ id, focused }) => !focused || id === 'combat');
  return levels.slice(0, left.length).map((level) => {
    const skill = draw(left, die);
    left = left.filter((other) => other !== skill);
    return { skill: skill.id, focus: skill.focused ? draw(['melee', 'ranged', 'brawling'], die) : '', level };
  });
}

export function improviseSheet(game: Game, strength: Strength, book: Rulebook, die: Die): Sheet {
  const { typical, levels } = scale[strength];
  const scores = Object.fromEntries(
    scoresOf(book, game).map(({ id }) => [id, typical[game] + 5 * (die(5) - 3)]),
  );
  const skills = drawSkills(skillsOf(book, game), levels, die);
  return sheet.parse({ game, scores, skills, ...systems[game].sheets.essentials(scores, 'npc') });
}

/** `taken` holds the given names in use: players tell NPCs apart by those, and so does the command bar. */
export function improvisePerson(
  lang: Lang,
  taken: Set<string>,
  die: Die,
): Pick<Character, 'name' | 'role' | 'mannerism' | 'want'> {
  const free = givenNames[lang].filter((name) => !taken.has(name));
  return {
    name: `${draw(free.length > 0 ? free : givenNames[lang], die)} ${draw(familyNames[lang], die)}`,
    role: draw(roles, die)[lang],
    mannerism: draw(mannerisms, die)[lang],
    want: draw(wants, die)[lang],
  };
}
