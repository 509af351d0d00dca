import { escapeMarkdown, writeLink, type Note } from '@shared/campaign/notes';
import type { World } from '@shared/campaign/worlds';
import type { Lang } from '@shared/language/lang';
import { blanksIn } from '../kits/blanks';
import type { Kit } from '../kits/kit';
import { nameParts, tableIdOf, tableNames, type TableId } from '../kits/table-names';
import { addNote } from '../notes/tree';
import type { Context } from '../operation';
import { notesOfWorld } from './gaps';
import { inventionText } from './words';
import { tableOf } from './writing';

const otherTables: TableId[] = ['roles', 'mannerisms', 'weapons', 'gear'];

/** Gives a world its own copy of the tables that its NPCs are improvised from, less those that it has. */
export function copyTables({ db, die }: Context, world: World, kits: Kit[], lang: Lang): void {
  const had = new Set(notesOfWorld(db, world.id).map(({ title }) => tableIdOf(title)));
  const hasNames = [...nameParts, 'names' as const].some((id) => had.has(id));
  const wholeNames = kits.some((kit) => kit.nearest('women', 'names') === 'names');
  const names = hasNames || wholeNames ? [] : nameParts;
  const missing = [...names, ...otherTables].filter((id) => !had.has(id));
  if (missing.length === 0) return;
  const t = inventionText[lang];
  const folder = addNote(db, {
    owner: { kind: 'world', id: world.id },
    title: t.tables,
    text: t.aboutTables,
  });

  function add(id: TableId, rows: string[][], more: string[] = []): Note {
    const title = tableNames[id][lang];
    return addNote(db, { parentId: folder.id, title, text: tableOf([title, ...more], rows) });
  }

  const [women, men, family] = missing.map((id) => {
    const all = kits.flatMap((kit) => kit.rows(id, die)).map(({ parts }) => parts);
    const distinct = new Map(
      all.filter((parts) => blanksIn(parts.join()).length === 0).map((parts) => [parts[0], parts]),
    );
    const rows = [...distinct.values()].map(([name = '', price = '']) =>
      (id === 'gear' ? [name, price] : [name]).map(escapeMarkdown),
    );
    const note = add(id, rows, id === 'gear' ? [escapeMarkdown(t.priceIn(world.money))] : []);
    return writeLink({ kind: 'note', id: note.id, name: note.title });
  });
  if (names.length > 0)
    add(
      'names',
      [women, men].map((given) => [`${String(given)} ${String(family)}`]),
    );
}
