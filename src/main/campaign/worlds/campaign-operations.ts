import { z } from 'zod';
import { name, noInput } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { games, type Game } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import type { GameSystem, Lists } from '@main/rules/game-system';
import { skillsOf } from '@main/rules/rulebook';
import { systems } from '@main/rules/systems';
import { taskOffers } from '@main/rules/task-offers';
import { command, query } from '../operation';
import { rulebookOf, theCampaign, updateCampaign } from './campaign';
import { currentWorld } from './worlds';

interface GameSetting extends Lists {
  recovery: GameSystem['tests']['recovery'];
  taskOffers: ReturnType<typeof taskOffers>;
}

function settingOf(book: Rulebook, game: Game): GameSetting {
  const system = systems[game];
  return {
    ...system.lists(book),
    skills: skillsOf(book, game),
    recovery: system.tests.recovery,
    taskOffers: taskOffers(game),
  };
}

export const settingOperations = {
  /** What every part of the screen needs to know: the game being played, and its lists. */
  'campaign.setting': query(noInput, ({ db }) => {
    const book = rulebookOf(db);
    const { id: worldId, game } = currentWorld(db);
    const { name, rules } = theCampaign(db);
    const byGame = Object.fromEntries(games.map((each) => [each, settingOf(book, each)]));
    return { name, worldId, game, rules, ...(byGame as Record<Game, GameSetting>) };
  }),

  'campaign.rename': command(label('renaming', 'le renommage'), z.object({ name }), ({ db, step }, input) => {
    step.mergeKey = 'campaign name';
    updateCampaign(db, input);
  }),
};
