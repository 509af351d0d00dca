import type { PublicTask, TaskKind, TaskStatus } from '../campaign/tasks';
import type { Tone } from '../journal/description';
import { plural } from '../language/format';
import type { Lang } from '../language/lang';

const en = {
  kinds: {
    extended: 'Extended task',
    overTime: 'Roll over time',
    cooperation: 'Cooperation',
    joust: 'Verbal joust',
    clock: 'Clock',
  },
  goals: {
    extended: (goal: number) => `score ${goal}`,
    overTime: (goal: number) => plural.en(goal, 'success', 'successes'),
    cooperation: (goal: number) => plural.en(goal, 'step'),
    joust: (goal: number) => `first to ${goal}`,
    clock: (goal: number) => plural.en(goal, 'segment'),
  },
  statuses: {
    prepared: 'Prepared',
    open: 'Under way',
    done: 'Accomplished',
    failed: 'Failed',
    stopped: 'Stopped',
    left: 'Left behind',
  },
  struck: 'Time is up',
  wins: (side: string) => `${side} wins`,
  sides: ['First side', 'Second side'],
  attempts: (count: number) => plural.en(count, 'attempt'),
  hours: (count: number) => plural.en(count, 'hour'),
  pushOn: 'Pushes on for an hour',
  pushOnCost: 'costs 1 fatigue',
  rest: 'Work stops for a rest',
};

const fr: typeof en = {
  kinds: {
    extended: 'Tâche étendue',
    overTime: 'Jet sur le temps',
    cooperation: 'Coopération',
    joust: 'Joute verbale',
    clock: 'Horloge',
  },
  goals: {
    extended: (goal) => `score de ${goal}`,
    overTime: (goal) => plural.fr(goal, 'réussite'),
    cooperation: (goal) => plural.fr(goal, 'palier'),
    joust: (goal) => `en ${plural.fr(goal, 'point')}`,
    clock: (goal) => plural.fr(goal, 'segment'),
  },
  statuses: {
    prepared: 'Préparée',
    open: 'En cours',
    done: 'Accomplie',
    failed: 'Échouée',
    stopped: 'Arrêtée',
    left: 'Laissée derrière',
  },
  struck: 'L’heure a sonné',
  wins: (side) => `${side} l’emporte`,
  sides: ['Premier camp', 'Second camp'],
  attempts: (count) => plural.fr(count, 'tentative'),
  hours: (count) => plural.fr(count, 'heure'),
  pushOn: 'S’acharne une heure',
  pushOnCost: 'coûte 1 fatigue',
  rest: 'Le travail s’arrête pour une pause',
};

export const taskWords = { en, fr };

export function sideName(sides: [string, string], side: 0 | 1, lang: Lang): string {
  return sides[side] || (taskWords[lang].sides[side] ?? '');
}

/** `5 / 8`, or for a joust `2 – 1`. */
export function figureOf(task: Pick<PublicTask, 'kind' | 'goal' | 'progress' | 'against'>): string {
  return task.kind === 'joust' ? `${task.progress} – ${task.against}` : `${task.progress} / ${task.goal}`;
}

export function wordStatus(
  kind: TaskKind,
  status: TaskStatus,
  sides: [string, string],
  lang: Lang,
): { text: string; tone?: Tone } {
  const t = taskWords[lang];
  if (status !== 'done' && status !== 'failed') return { text: t.statuses[status] };
  if (kind === 'clock' && status === 'done') return { text: t.struck, tone: 'bad' };
  const text =
    kind === 'joust' ? t.wins(sideName(sides, status === 'done' ? 0 : 1, lang)) : t.statuses[status];
  return { text, tone: status === 'done' ? 'good' : 'bad' };
}
