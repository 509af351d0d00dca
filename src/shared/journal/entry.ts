import type { Lang } from '../language/lang';
import { describeBelongings, type BelongingFacts } from './belongings';
import type { Description } from './description';
import { describeFight, type FightFacts } from './fights';
import { describeRoll, type RollFacts } from './rolls';
import { describeRoster, type RosterFacts } from './roster';
import { describeStory, type StoryFacts } from './story';
import { describeTask, type TaskFacts } from './tasks';
import { describeWorld, type WorldFacts } from './worlds';

/** What happened, with names as they were. Never a sentence, so that it reads in either language. */
export type Facts =
  StoryFacts | RollFacts | RosterFacts | FightFacts | TaskFacts | WorldFacts | BelongingFacts;

export interface Entry {
  id: number;
  at: string;
  sessionId: number;
  stayId: number;
  facts: Facts;
  rollId: number | null;
  /** GM only. */
  secret: boolean;
  starred: boolean;
  /** A reroll, a swap or an overrule has taken its place. */
  struck: boolean;
}

export function describe(facts: Facts, lang: Lang): Description {
  switch (facts.about) {
    case 'story':
      return describeStory(facts, lang);
    case 'roll':
      return describeRoll(facts, lang);
    case 'roster':
      return describeRoster(facts, lang);
    case 'fight':
      return describeFight(facts, lang);
    case 'task':
      return describeTask(facts, lang);
    case 'belongings':
      return describeBelongings(facts, lang);
    case 'world':
      return describeWorld(facts, lang);
  }
}
