import type { Outlook, TaskKind, TaskView } from '@shared/campaign/tasks';
import { joined } from '@shared/journal/description';
import { formatList, percent } from '@shared/language/format';
import type { Lang } from '@shared/language/lang';
import { sideName, taskWords } from '@shared/messages/task-words';
import { tasksText } from './words';

export function wordChance(chance: number, lang: Lang): string {
  return chance === 0 ? tasksText[lang].outOfReach : percent(chance, lang);
}

export function wordOutlook(
  kind: TaskKind,
  { finish, against }: Outlook,
  sides: [string, string],
  lang: Lang,
): string {
  const t = tasksText[lang];
  const toFinish = finish === 0 ? t.outOfReach : t.toFinish(percent(finish, lang));
  if (kind !== 'joust') return kind === 'overTime' ? t.beforeRest(toFinish) : toFinish;
  const favourite = against > finish + 1e-9 ? 1 : 0;
  return t.chanceFor(percent(Math.max(finish, against), lang), sideName(sides, favourite, lang));
}

/** What follows a task's name: who is at it, or else its kind. */
export function wordWho({ kind, who, sideNames }: TaskView, lang: Lang): string {
  if (kind === 'joust' && sideNames.some(Boolean)) {
    return `${sideName(sideNames, 0, lang)} – ${sideName(sideNames, 1, lang)}`;
  }
  return who.length > 0 ? formatList(who, lang) : taskWords[lang].kinds[kind].toLowerCase();
}

/** What comes next in a task that is under way. */
export function wordNext({ kind, goal, attempts, clues, progress }: TaskView, lang: Lang): string {
  const t = tasksText[lang];
  if (kind === 'joust') return taskWords[lang].goals.joust(goal);
  if (kind !== 'overTime' || !attempts) return '';
  const { allowed, left } = attempts;
  const clue = clues.find(({ at }) => at > progress);
  return joined([
    left > 0 ? t.hour(allowed - left + 1, allowed) : t.needsEndurance,
    clue && t.nextClue(clue.at),
  ]);
}
