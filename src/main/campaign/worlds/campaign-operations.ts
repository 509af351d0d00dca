import { z } from 'zod';
import { name, noInput } from '@shared/inputs';
import { label } from '@shared/language/lang';
import type { Game, Score, Skill } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import { scoresOf, skillsOf } from '@main/rules/rulebook';
import { command, query } from '../operation';
import { rulebookOf, theCampaign, updateCampaign } from './campaign';
import { currentWorld } from './worlds';

function vocabularyOf(book: Rulebook, game: Game): { scores: Score[]; skills: Skill[] } {
  return { scores: scoresOf(book, game), skills: skillsOf(book, game) };
}

export const settingOperations = {
  /** What every part of the screen needs to know: the game being played, and its lists. */
  'campaign.setting': query(noInput, ({ db }) => {
    const book = rulebookOf(db);
    const { id: worldId, game } = currentWorld(db);
    const { name, rules } = theCampaign(db);
    return { name, worldId, game, rules, sigil: vocabularyOf(book, 'sigil'), sum: vocabularyOf(book, 'sum') };
  }),

  'campaign.rename': command(label('renaming', 'le renommage'), z.object({ name }), ({ db, step }, input) => {
    step.mergeKey = 'campaign name';
    updateCampaign(db, input);
  }),
};
