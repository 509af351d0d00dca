import type { TaskKind } from '@shared/campaign/tasks';
import type { Game } from '@shared/rules/games';
import { systems } from './systems';

export interface TaskOffer {
  goal: number;
  score?: string;
  /** One test for each. */
  rolledBy: ('player' | 'npc')[];
}

/** What is offered for each kind of task, before the GM changes anything. */
export function taskOffers(game: Game): Record<TaskKind, TaskOffer> {
  return {
    extended: { goal: 40, score: 'logic', rolledBy: ['player'] },
    overTime: { goal: 6, score: 'reasoning', rolledBy: ['player'] },
    cooperation: { goal: 3, score: 'strength', rolledBy: ['player', 'player'] },
    joust: { goal: 3, score: systems[game].tasks.joustScore, rolledBy: ['player', 'npc'] },
    clock: { goal: 6, rolledBy: [] },
  };
}
