import type { Adjustable, TaskEnding, TaskKind } from '../campaign/tasks';
import { plural, signed } from '../language/format';
import type { Lang } from '../language/lang';
import { figureOf, sideName, taskWords, wordStatus } from '../messages/task-words';
import { joined, type Description } from './description';

/** What every entry about a task knows of it, as it then stood. */
export interface TaskStanding {
  task: string;
  of: TaskKind;
  goal: number;
  progress: number;
  against: number;
  sides: [string, string];
}

export type TaskEvent =
  | { kind: 'begun' | 'revised'; attempts: number | null }
  | { kind: 'adjusted'; what: Adjustable; amount: number }
  | { kind: 'pushOn'; fatigue: number }
  | { kind: 'rest' | 'reopened' }
  | { kind: 'clue'; at: number; text: string }
  | { kind: 'ended'; status: TaskEnding; decided: boolean };

export type TaskFacts = { about: 'task' } & TaskStanding & TaskEvent;

const en = {
  begun: 'New task: ',
  revised: 'Terms changed by the GM',
  byHand: 'by the GM’s hand',
  reopened: 'Reopened',
  clue: (at: number) => `Clue at ${plural.en(at, 'success', 'successes')}`,
};

const fr: typeof en = {
  begun: 'Nouvelle tâche : ',
  revised: 'Conditions modifiées par le MJ',
  byHand: 'de la main du MJ',
  reopened: 'Reprise',
  clue: (at) => `Indice à ${plural.fr(at, 'réussite')}`,
};

export function describeTask(facts: TaskFacts, lang: Lang): Description {
  const t = { en, fr }[lang];
  const words = taskWords[lang];
  const { of: kind, task, goal, sides } = facts;
  const count = figureOf({ ...facts, kind });
  const about: Description = { style: 'event', title: [{ name: task }], detail: count };
  switch (facts.kind) {
    case 'begun':
    case 'revised': {
      const terms = joined([
        words.kinds[kind],
        words.goals[kind](goal),
        facts.attempts !== null && words.attempts(facts.attempts),
      ]);
      return facts.kind === 'begun'
        ? { ...about, title: [t.begun, { name: task }], detail: terms }
        : { ...about, verdict: t.revised, detail: terms };
    }
    case 'adjusted': {
      const { what, amount } = facts;
      const counted =
        what === 'attempts'
          ? (kind === 'overTime' ? words.hours : words.attempts)(Math.abs(amount))
          : kind === 'joust' && sideName(sides, what === 'progress' ? 0 : 1, lang);
      const detail = joined([counted, count, kind !== 'clock' && t.byHand]);
      return { ...about, figure: signed(amount), detail };
    }
    case 'pushOn':
      return {
        ...about,
        verdict: words.pushOn,
        detail: joined([count, facts.fatigue > 0 && words.pushOnCost]),
      };
    case 'rest':
      return { ...about, verdict: words.rest };
    case 'reopened':
      return { ...about, verdict: t.reopened };
    case 'clue':
      return { style: 'event', title: [facts.text], verdict: t.clue(facts.at), detail: task };
    case 'ended': {
      const { status, decided } = facts;
      const { text, tone } = wordStatus(kind, status, sides, lang);
      const detail = joined([count, decided && status !== 'left' && t.byHand]);
      return { ...about, verdict: text, tone, detail };
    }
  }
}
