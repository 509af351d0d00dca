import { z } from 'zod';
import { game, name } from '@shared/inputs';
import { fillDefaults } from '@shared/rules/defaults';
import { houseRules, type HouseRules, type Rulebook } from '@shared/rules/house-rules';
import { gameTraits } from '@shared/rules/traits';
import { dayOf, plannedEndOf } from '@main/rules/calendar';
import { defaultRules } from '@main/rules/defaults';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { table } from '@main/storage/table';
import type { QueryContext } from '../operation';
import { currentStay, stays, worlds } from './worlds';

interface Campaign {
  id: number;
  name: string;
  rules: HouseRules;
  firstStepsSkipped: boolean;
}

const campaigns = table<Campaign>('campaign', {
  json: ['rules'],
  flags: ['firstStepsSkipped'],
  complete: ({ rules }) => fillDefaults(houseRules, rules),
});

export const newCampaign = z.object({
  name,
  game,
  worldName: name,
  /** Whether the travellers change world. By default they do in Sum, and not in Sigil & Shadow. */
  hops: z.boolean().optional(),
  firstStepsSkipped: z.boolean().optional(),
});

export function foundCampaign({ db, now }: QueryContext, input: z.infer<typeof newCampaign>): void {
  campaigns.insert(db, { name: input.name, rules: defaultRules, firstStepsSkipped: input.firstStepsSkipped });
  const world = worlds.insert(db, { name: input.worldName, game: input.game });
  const firstDay = dayOf(now);
  const hops = input.hops ?? gameTraits[input.game].hops;
  stays.insert(db, { worldId: world.id, firstDay, plannedEnd: hops ? plannedEndOf(firstDay) : null });
}

export function theCampaign(db: Db): Campaign {
  return campaigns.get(db, 1);
}

export function updateCampaign(db: Db, patch: Partial<Campaign>): void {
  campaigns.update(db, 1, patch);
}

export const rulebookOf = remembered((db): Rulebook => {
  const { worldId, carriedSkills } = currentStay(db);
  return { ...theCampaign(db).rules, worldSkills: [...worlds.get(db, worldId).skills, ...carriedSkills] };
});
