import type { Edition } from '@shared/files/exports';
import { dayOf } from '@main/rules/calendar';
import { byteOrderMark, csvLines, type Cell } from '../../csv';
import type { Block, Writer } from '../chronicle/blocks';
import { chronicleText, type ChronicleText } from '../chronicle/words';

type Column = keyof ChronicleText['columns'];

export function rollsHeader({ lang, players }: Edition): string[] {
  const t = chronicleText[lang];
  return [...Object.values(t.columns), ...(players ? [] : [t.gmOnly])];
}

export function rollRows(blocks: Block[], { lang, players }: Edition): Cell[][] {
  const t = chronicleText[lang];
  const flag = (value: boolean | undefined): string => (value === undefined ? '' : value ? t.yes : t.no);
  return blocks.flatMap((block) => {
    if (block.type !== 'entry' || !block.roll) return [];
    const { roll, description, session, world } = block;
    const at = new Date(block.at);
    const cells: Partial<Record<Column, Cell>> = {
      ...roll,
      session,
      day: dayOf(at),
      time: at.toTimeString().slice(0, 8),
      world,
      kind: t.rollKinds[roll.kind],
      // In brackets, or Excel would read “4 7” and “3 / 10” as numbers and dates.
      faces: roll.faces.some((pool) => pool.length > 0)
        ? roll.faces.map((pool) => `[${pool.join(' ')}]`).join(' ')
        : '',
      success: flag(roll.success),
      verdict: description.verdict,
      working: roll.kind === 'dice' || roll.kind === 'pool' ? '' : description.detail,
      realDice: flag(roll.realDice),
      replaced: flag(block.struck),
    };
    const row = (Object.keys(t.columns) as Column[]).map((column) => cells[column] ?? null);
    return [players ? row : [...row, flag(block.secret)]];
  });
}

export function csvWriter(edition: Edition): Writer {
  return {
    write: (blocks) => csvLines(rollRows(blocks, edition), edition.lang),
    frame: () => [byteOrderMark + csvLines([rollsHeader(edition)], edition.lang), ''],
  };
}
