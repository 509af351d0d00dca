import type { Lang } from '../language/lang';
import { explain } from '../problems';
import type { RowProblem } from './imports';

const words = {
  en: { row: 'Row', column: (name: string) => `column “${name}”`, colon: ': ' },
  fr: { row: 'Ligne', column: (name: string) => `colonne « ${name} »`, colon: ' : ' },
};

export function explainRow({ row, column, problem }: RowProblem, lang: Lang): string {
  const t = words[lang];
  const cause = explain(problem, lang);
  if (row === null) return cause;
  const place = `${t.row} ${row}${column === null ? '' : `, ${t.column(column)}`}`;
  return place + t.colon + cause.charAt(0).toLowerCase() + cause.slice(1);
}
