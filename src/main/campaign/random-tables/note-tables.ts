import { escapeMarkdown, type Note } from '@shared/campaign/notes';
import type { Wording } from '@shared/journal/random-tables';
import { holds } from '@shared/markdown/code';
import { nameKey, type Reference } from '@shared/markdown/references';
import type { RandomTable } from '@main/rules/random-tables/tables';
import type { Db } from '@main/storage/db';
import { wordsFor } from '../notes/markdown/link-words';
import { Source } from '../notes/markdown/source';
import { plainWords } from '../notes/markdown/text';
import { notes } from '../notes/notes';
import { targetOf } from '../word-index/targets';
import { rowsOf } from './parts';
import { tablesIn, type WrittenTable } from './written';

export interface NoteTable extends RandomTable, Pick<WrittenTable, 'line' | 'list' | 'leading'> {
  note: Note;
  source: Source;
}

/** The random tables and the lists of a campaign's notes. Each note is read once. */
export class NoteTables {
  readonly #db: Db;
  readonly #read = new Map<number, NoteTable[]>();

  constructor(db: Db) {
    this.#db = db;
  }

  of(noteId: number): NoteTable[] {
    const tables = this.#read.get(noteId) ?? this.#readNote(notes.get(this.#db, noteId));
    this.#read.set(noteId, tables);
    return tables;
  }

  #readNote(note: Note): NoteTable[] {
    const source = new Source(note.text);
    const names = new Set<string>();
    return tablesIn(source).map((written) => {
      const { line, list, leading, die } = written;
      const [heading = '', column = ''] = [written.heading, written.column].map((words) =>
        plainWords(words, () => undefined),
      );
      const under = (...parts: string[]): string =>
        [...new Set([note.title, ...parts])].filter(Boolean).join(' › ');
      const choices = [under(leading && !list ? '' : heading), under(heading), under(heading, column)];
      const free = choices.find((choice) => choice && (list || !names.has(choice)));
      const name = free ?? under(heading, column, String(names.size + 1));
      if (!list) names.add(name);
      const rows = rowsOf(source, written, (link) => this.#follow(link, note.id));
      return { key: `${note.id} ${line}`, name, die, rows, line, list, leading, note, source };
    });
  }

  /** A place that has a table somewhere under a heading is still a place, unless the link names that heading. */
  #tableOf(noteId: number, heading: string): NoteTable | undefined {
    return this.of(noteId).find(({ list, leading, line, source }) => {
      if (list || !heading) return !list && leading;
      const section = source.sectionOf(heading);
      return section !== null && holds(section, source.lines(line));
    });
  }

  #follow(link: Reference, fromId: number): RandomTable | Wording {
    const db = this.#db;
    const target = targetOf(db, link, fromId);
    const table = target?.kind === 'note' && this.#tableOf(target.id, link.heading);
    if (table) return table;
    const [gm = '', players = ''] = (['gm', 'players'] as const).map((audience) =>
      escapeMarkdown(wordsFor(db, link, target, audience)),
    );
    return { gm, players };
  }

  /** `Rumours`, or `Old Mill › Encounters`, among the tables of a note. */
  named(name: string, noteId: number): NoteTable | undefined {
    const key = (words: string): string => nameKey(words.replaceAll('›', ' '));
    return this.of(noteId).find((table) => !table.list && key(table.name) === key(name));
  }
}
