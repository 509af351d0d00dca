import { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import type { Genre } from '@shared/campaign/kits';
import { strengths, type Strength } from '@shared/campaign/roster';
import { lang, longestShortText, name, shortText } from '@shared/inputs';
import { label, type Lang } from '@shared/language/lang';
import { firstFree } from '@shared/language/text';
import { frontMatterOf } from '@shared/markdown/hidden';
import { refuse } from '@shared/problems';
import { oneOf } from '@main/rules/dice/dice';
import { npcSheet } from '@main/rules/npc-sheet';
import { addNote } from '../notes/tree';
import { command, query, type Context } from '../operation';
import { noteEntrance } from '../roster/appearances';
import { charactersAtHand } from '../roster/at-hand';
import { createCharacter } from '../roster/operations';
import { seededDie } from '../seeded-die';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { builtInNotes, isKitFront } from './built-in';
import { builtInGenres, genresOf, isOwnKit, kitsOfWorld, kitWith } from './genres';
import { drawOutfit } from './outfits';
import { drawName, formOf, plainRow, strengthOf, wordsTaken, type Gender } from './people';
import { readRole, roleAsked, rolesOf } from './roles';
import type { TableId } from './table-names';

const genders: Gender[] = ['men', 'women'];
const mine = label('mine', 'à moi');

/** `formidable guard` asks for a strength too. */
function strengthIn(asked: string): { role: string; strength?: Strength } {
  const words = asked.split(/\s+/);
  const read = (word: string): Strength | undefined => strengthOf(word) ?? strengthOf(word.replace(/e$/, ''));
  return { role: words.filter((word) => !read(word)).join(' '), strength: words.map(read).find(Boolean) };
}

function improvise(context: Context, asked: string, usual: Strength, language: Lang): Character {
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

export const kitOperations = {
  'kits.list': query(z.object({ lang }), ({ db }, input): Genre[] =>
    genresOf(db, input.lang).map(({ kit }) => ({
      id: kit.id,
      name: kit.name,
      own: isOwnKit(kit),
    })),
  ),

  /** Those that the current world offers. */
  'kits.roles': query(z.object({ lang }), ({ db }, input) => {
    const roles = rolesOf(kitsOfWorld(db, currentWorld(db), input.lang), seededDie(0));
    return [...new Set(roles.flatMap(({ forms }) => forms[0] ?? []))].sort((a, b) => a.localeCompare(b));
  }),

  /** Into the campaign's notes, where it can be read and changed, and is offered as a kit of its own. */
  'kit.copy': command(
    label('copy of a kit', 'la copie du kit'),
    z.object({ id: name, lang }),
    ({ db, step }, input) => {
      const { id, name: genre } = kitWith(builtInGenres(input.lang), input.id);
      const all = builtInNotes(id, input.lang);
      const front = all.find(isKitFront) ?? refuse('kit.noFront', { folder: id });
      // A world's genre finds its kit by name.
      const taken = genresOf(db, input.lang).map(({ kit }) => kit.name);
      const title = firstFree(
        `${genre} (${mine[input.lang]})`,
        (copy) => `${genre} (${mine[input.lang]} ${copy})`,
        (free) => !taken.includes(free),
      );
      const text = `---\ntype: kit\nbase: ${id}\n---${front.text.slice(frontMatterOf(front.text)?.to)}`;
      const folder = addNote(db, { title, text });
      for (const note of all) if (note !== front) addNote(db, { parentId: folder.id, ...note });
      step.subject = genre;
      return folder;
    },
  ),

  'character.improvise': command(
    label('improvised NPC', 'le PNJ improvisé'),
    z.object({ strength: z.enum(strengths), lang, role: shortText.default('') }),
    (context, input) => {
      const character = improvise(context, input.role, input.strength, input.lang);
      noteEntrance(context, character);
      return character;
    },
  ),
};
