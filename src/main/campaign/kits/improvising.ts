import type { Character } from '@shared/campaign/characters';
import type { Strength } from '@shared/campaign/roster';
import { longestShortText } from '@shared/inputs';
import type { Lang } from '@shared/language/lang';
import { oneOf } from '@main/rules/dice/dice';
import { npcSheet } from '@main/rules/npc-sheet';
import type { Context } from '../operation';
import { charactersAtHand } from '../roster/at-hand';
import { createCharacter } from '../roster/operations';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { kitsOfWorld } from './genres';
import { drawOutfit } from './outfits';
import { drawName, formOf, plainRow, strengthOf, wordsTaken, type Gender } from './people';
import { readRole, roleAsked } from './roles';
import type { TableId } from './table-names';

const genders: Gender[] = ['men', 'women'];

/** `formidable guard` asks for a strength too. */
function strengthIn(asked: string): { role: string; strength?: Strength } {
  const words = asked.split(/\s+/);
  const read = (word: string): Strength | undefined => strengthOf(word) ?? strengthOf(word.replace(/e$/, ''));
  return { role: words.filter((word) => !read(word)).join(' '), strength: words.map(read).find(Boolean) };
}

export function improvise(context: Context, asked: string, usual: Strength, language: Lang): Character {
  const { db, die } = context;
  const world = currentWorld(db);
  const kits = kitsOfWorld(db, world, language);
  const kit = oneOf(kits, die);
  const { role: words, strength = usual } = strengthIn(asked);
  const role = words
    ? roleAsked(words, kits, die)
    : { ...readRole(plainRow(kit, 'roles', die)), form: undefined };
  const gender = genders[role.form ?? die(2) - 1] ?? 'men';
  const whole = drawName(kit, gender, wordsTaken(charactersAtHand(db).map((other) => other.name)), die);
  // A dog has no family name, and no debts to pay.
  const isBeast = role.calling === 'beast';
  const line = (id: TableId): string => (isBeast ? '' : plainRow(kit, id, die).slice(0, longestShortText));
  const person = {
    name: isBeast ? whole.replace(/ .*/, '') : whole,
    role: formOf(role, gender).slice(0, longestShortText),
    mannerism: line('mannerisms'),
    want: line('wants'),
  };
  const outfit = drawOutfit(kit, person.role, role.calling, strength, die);
  return createCharacter(context, person, npcSheet(world.game, outfit, rulebookOf(db), language, die));
}
