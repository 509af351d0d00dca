import { parseJson } from './decode';
import { isRecord } from './draft';
import { checkRows } from './spreadsheet/grid';

/** Whether a whole object on the first line is followed by another. */
export function isJsonLines(text: string): boolean {
  return /^\s*\{[^\n]*\}[ \t]*\n\s*\{/.test(text);
}

/** One object a line, as in a Foundry pack. There, a later line replaces or deletes the one with its `_id`. */
export function parseJsonLines(text: string): unknown[] {
  const documents = new Map<unknown, unknown>();
  let number = 0;
  for (const [line] of text.matchAll(/[^\n]*\n?/g)) {
    number++;
    if (!line.trim()) continue;
    const document = parseJson(line, `#${number}: `);
    const { _id: id, $$deleted: deleted } = isRecord(document) ? document : {};
    if (deleted) documents.delete(id);
    else documents.set(typeof id === 'string' ? id : number, document);
    checkRows(documents.size);
  }
  return [...documents.values()];
}
