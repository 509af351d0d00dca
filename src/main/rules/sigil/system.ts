import { label } from '@shared/language/lang';
import { frightened, generalTrack, sigilAbilities, sigilSkills } from '@shared/rules/games';
import type { SigilRoll, SigilTest } from '@shared/rules/rolls';
import type { SigilSheet } from '@shared/rules/sheets';
import type { GameSystem } from '../game-system';
import { accomplished } from './extended-task';
import { sigilNpcs } from './npcs';
import { sigilSheets } from './sheet';
import { edgeOf, judgeSigil, sigilOdds, swapped } from './test';

const difficulties = [10, -10, -20, -30, -40, -50, -60].map((modifier) => ({ value: modifier, modifier }));

export const sigil: GameSystem<SigilSheet, SigilTest, SigilRoll> = {
  lists: () => ({ scores: sigilAbilities, skills: sigilSkills, difficulties, tracks: [] }),

  sheets: sigilSheets,

  health: {
    maxima: ({ hitPoints }) => [
      { id: generalTrack, name: label('Hit points', 'Points de vie'), max: hitPoints },
    ],
    penalty: () => 0,
    // The text gives no rate, so a night restores everything.
    woundsAfterRest: () => ({}),
  },

  initiative: { dice: (sheet) => sheet.initiative, terms: () => [], tieBreaks: ['dexterity'] },

  tests: {
    create(working, request) {
      const advantage = Boolean(request.advantage) || request.boneFrom !== undefined;
      return { kind: 'sigil', ...working, edge: edgeOf(advantage, Boolean(request.disadvantage)) };
    },
    luck: null,
    recovery: { from: frightened, request: { score: 'willpower', recovery: true } },
    judge: (test, faces, rules) => judgeSigil(test, faces, rules.sigil),
    odds: (test, rules) => sigilOdds(test, rules.sigil),
    degree: ({ roll }) => roll,
    overruled: (rolled, success, crucial) => ({ ...rolled, success, crucial, other: null }),
    swapped,
  },

  tasks: { gain: accomplished, mayPushOn: () => false, joustScore: 'willpower' },

  npcs: sigilNpcs,
};
