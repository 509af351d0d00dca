import type { Token } from 'markdown-it';
import type { Target } from '@shared/campaign/kinds';
import { attempt } from '@shared/problems';
import { dieIn, isRange } from '@main/rules/random-tables/ranges';
import type { Db } from '@main/storage/db';
import { readWrittenRoll } from '../../roll-line/written';
import type { Piece } from './pieces';

/** The die of the table that opens at this token, if its first header names one and some row has a number. */
export function dieOfTable(tokens: Token[], at: number): string | undefined {
  const firstCells: string[] = [];
  for (let next = at; tokens[next] && tokens[next]?.type !== 'table_close'; next++)
    if (tokens[next]?.type === 'tr_open') firstCells.push(tokens[next + 2]?.content ?? '');
  const [header = '', ...others] = firstCells;
  return others.some(isRange) ? dieIn(header) : undefined;
}

/** The attribute that makes some code a button, if the command bar would roll it. */
export function rollAttribute(db: Db, code: string): [name: string, value: string] | undefined {
  const roll = attempt(() => readWrittenRoll(db, code));
  if (!roll.ok || !roll.value) return undefined;
  return roll.value === 'ready' ? ['data-roll', code] : ['data-test', JSON.stringify(roll.value)];
}

/** Alone on its line, a link to a fight or a task. The screen adds its button. */
export function cardBlockOf(db: Db, { kind, id }: Target, link: string): Piece['block'] {
  if (kind !== 'fight' && kind !== 'task') return undefined;
  return () => {
    const { status = '' } = db.get<{ status: string }>(`SELECT status FROM ${kind} WHERE id = ?`, id) ?? {};
    const task =
      kind === 'task' &&
      db.get<{ kind: string; goal: number }>('SELECT kind, goal FROM task WHERE id = ?', id);
    const terms = task ? ` data-kind="${task.kind}" data-goal="${task.goal}"` : '';
    return `<p class="card" data-card="${kind}" data-id="${id}" data-status="${status}"${terms}>${link}</p>\n`;
  };
}
