import { z } from 'zod';
import type { Genre } from '@shared/campaign/kits';
import { strengths } from '@shared/campaign/roster';
import { lang, name, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { firstFree } from '@shared/language/text';
import { frontMatterOf } from '@shared/markdown/hidden';
import { refuse } from '@shared/problems';
import { addNote } from '../notes/tree';
import { command, query } from '../operation';
import { noteEntrance } from '../roster/appearances';
import { seededDie } from '../seeded-die';
import { currentWorld } from '../worlds/worlds';
import { builtInNotes, isKitFront } from './built-in';
import { builtInGenres, genresOf, isOwnKit, kitsOfWorld, kitWith } from './genres';
import { improvise } from './improvising';
import { rolesOf } from './roles';

const mine = label('mine', 'à moi');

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
