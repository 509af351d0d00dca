import Papa from 'papaparse';
import type { Lang } from '@shared/language/lang';

export type Cell = string | number | null;

/** Without it, Excel reads UTF-8 as its own code page. */
export const byteOrderMark = '\ufeff';

/**
 * Lines that Excel opens with a double click: French Excel splits on semicolons, English on commas.
 * Text that a spreadsheet would run as a formula gets a leading apostrophe.
 */
export function csvLines(rows: Cell[][], lang: Lang): string {
  const delimiter = lang === 'fr' ? ';' : ',';
  return rows.length > 0 ? `${Papa.unparse(rows, { delimiter, escapeFormulae: /^\s*[=+\-@]/ })}\r\n` : '';
}
