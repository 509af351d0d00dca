import { strengthNames } from '@shared/campaign/roster';
import { longestName } from '@shared/inputs';
import { capitalised } from '@shared/language/text';
import type { Die } from '@main/rules/dice/dice';
import { blanksIn } from './blanks';
import type { Kit, Row } from './kit';
import type { Role } from './roles';
import { readerOf, type TableId } from './table-names';

export type Gender = 'men' | 'women';

export const strengthOf = readerOf(strengthNames);

export function asName(text: string): string {
  return capitalised(text).slice(0, longestName);
}

/** For someone who is in no invented world, where a blank could be filled. */
export function plainRow(kit: Kit, id: TableId, die: Die): string {
  const [text = ''] = kit.draw(id, die, ({ parts }) => blanksIn(parts.join()).length === 0).parts;
  return blanksIn(text).length > 0 ? '' : text;
}

/** `taken` holds the words of the names in use: players tell NPCs apart by those, and so does the command bar. */
export function drawName(kit: Kit, gender: Gender, taken: Set<string>, die: Die): string {
  const isFree = ({ parts: [name = ''] }: Row): boolean =>
    !taken.has(name) && !taken.has(name.replace(/ .*/, ''));
  const table = kit.nearest(gender, 'names') ?? gender;
  const tables: TableId[] = table === 'names' ? [table] : [table, 'familyNames'];
  return asName(tables.map((id) => kit.draw(id, die, isFree).parts[0]).join(' '));
}

export function wordsTaken(names: string[]): Set<string> {
  return new Set(names.flatMap((name) => [name.replace(/ .*/, ''), name.replace(/^\S+ /, '')]));
}

export function formOf({ forms }: Role, gender: Gender): string {
  return (gender === 'women' ? forms.at(-1) : forms[0]) ?? '';
}
