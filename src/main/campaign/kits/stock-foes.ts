import { strengths } from '@shared/campaign/roster';
import type { Lang } from '@shared/language/lang';
import { npcSheet } from '@main/rules/npc-sheet';
import type { Context } from '../operation';
import { createCharacter } from '../roster/operations';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld, worlds } from '../worlds/worlds';
import { commonKit } from './built-in';
import { outfitOfFoe, readFoe } from './foes';
import { builtInGenres, kitWith } from './genres';

/** For a new campaign: its first world takes the genre, and a foe of each strength as a template. The genre may be empty. */
export function stockFirstWorld(context: Context, genre: string, lang: Lang): void {
  const { db, die } = context;
  const { id, game } = currentWorld(db);
  const kit = genre ? kitWith(builtInGenres(lang), genre) : commonKit(lang);
  if (genre) worlds.update(db, id, { genre: kit.name });
  for (const strength of strengths) {
    const foe = readFoe(kit.draw('foes', die, ({ parts }) => readFoe(parts).strength === strength).parts);
    const sheet = npcSheet(game, outfitOfFoe(kit, foe, die), rulebookOf(db), lang, die);
    createCharacter(context, { kind: 'template', name: foe.name, notes: foe.tactics }, sheet);
  }
}
