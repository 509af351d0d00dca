import type { Lang } from '../lang';
import type { Description } from './description';

export type TaskFacts = { about: 'task' } & { kind: 'begun'; task: string };

const begun: Record<Lang, string> = { en: 'New task: ', fr: 'Nouvelle tâche : ' };

export function describeTask(facts: TaskFacts, lang: Lang): Description {
  return { style: 'event', title: [begun[lang], { name: facts.task }] };
}
