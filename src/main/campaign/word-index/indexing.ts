import { createHash } from 'node:crypto';
import { linkKinds, type Kind, type LinkKind } from '@shared/campaign/kinds';
import { findableWords } from '@shared/language/text';
import { replaceRanges } from '@shared/markdown/code';
import { referencesIn, type Reference } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { journal, kinds, readOf, type Source, type Thing } from '../kinds';
import { namesIn } from './names';

// The index is written by ordinary statements, so a backup that replays a command gets its words too.

/** A kind, or the journal. */
export type Indexed = Kind | 'entry';

export const sources = Object.entries({ ...kinds, entry: journal }) as [Indexed, Source][];

const pageSize = 200;

export function isLinkable(kind: string): kind is LinkKind {
  return linkKinds.some((each) => each === kind);
}

function tokenOf({ kind, id }: Thing): string {
  return `${kind}${id}`;
}

interface Row {
  id: number;
  name: string;
  text: string | null;
}

/** A link is found by the words written in it and by its target's name of today, never by its address. */
function wordsIn(row: Row, markdown: boolean, nameOf: (target: Thing) => string | undefined): unknown[] {
  const links: string[] = [];
  function named({ target, name, heading, alias }: Reference): string {
    if (target) links.push(tokenOf(target));
    return ` ${[...new Set([name, heading, alias, target && nameOf(target)])].join(' ')} `;
  }
  const written = row.text ?? '';
  const text = markdown ? replaceRanges(written, referencesIn(written), named) : written;
  return [row.id, ...[findableWords(row.name), findableWords(text), links].map((words) => words.join(' '))];
}

/** Each statement takes a page of rows, since the index is flushed after it. */
function add(db: Db, kind: Indexed, rows: Row[]): void {
  if (rows.length === 0) return;
  const markdown = kind !== 'entry' && kinds[kind].markdown === true;
  const page = JSON.stringify(rows.map((row) => wordsIn(row, markdown, (link) => readOf(db, link, 'name'))));
  if (kind === 'entry') {
    db.run(
      'INSERT INTO search_journal (rowid, body) SELECT value ->> 0, value ->> 2 FROM json_each(?)',
      page,
    );
    return;
  }
  db.run(
    'INSERT INTO search_row (kind, sourceId) SELECT ?, value FROM json_each(?) WHERE true ON CONFLICT DO NOTHING',
    kind,
    JSON.stringify(rows.map(({ id }) => id)),
  );
  db.run(
    `INSERT INTO search (rowid, name, body, links) SELECT search_row.id, value ->> 1, value ->> 2, value ->> 3
     FROM json_each(?) CROSS JOIN search_row ON kind = ? AND sourceId = value ->> 0`,
    page,
    kind,
  );
  if (!isLinkable(kind)) return;
  const names = rows.flatMap(({ id, name, text }) =>
    namesIn(name, markdown ? (text ?? '') : '').map((named) => [id, ...named]),
  );
  db.run(
    `INSERT INTO search_name (kind, sourceId, role, key, words)
     SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?) WHERE true ON CONFLICT DO NOTHING`,
    kind,
    JSON.stringify(names),
  );
}

function selectFrom({ table, name, text, only = 'true' }: Source): string {
  return `SELECT id, ${name} AS name, ${text} AS text FROM ${table} WHERE (${only})`;
}

/** Indexes these rows afresh, and drops those that are gone. */
export function refresh(db: Db, kind: Indexed, ids: number[]): void {
  const [source, listed] = [kind === 'entry' ? journal : kinds[kind], JSON.stringify(ids)];
  const among = 'IN (SELECT value FROM json_each(?))';
  if (kind === 'entry') db.run(`DELETE FROM search_journal WHERE rowid ${among}`, listed);
  else {
    const rowids = `SELECT id FROM search_row WHERE kind = ? AND sourceId ${among}`;
    db.run(`DELETE FROM search WHERE rowid IN (${rowids})`, kind, listed);
    db.run(`DELETE FROM search_name WHERE kind = ? AND sourceId ${among}`, kind, listed);
  }
  add(db, kind, db.all(`${selectFrom(source)} AND id ${among}`, listed));
}

/** The things whose indexed text has a link to `target`. */
export function linkingTo(db: Db, target: Thing): Thing[] {
  return db.all(
    'SELECT kind, sourceId AS id FROM search_row WHERE id IN (SELECT rowid FROM search WHERE search MATCH ?)',
    `links : "${tokenOf(target)}"`,
  );
}

/** Latin, Greek and Cyrillic, then punctuation: each character inside a word. */
function specimen(): string {
  const codes = Array.from({ length: 0x700 }, (_, index) => (index < 0x500 ? index : index + 0x1a00));
  const letters = codes.map((code) => `a${String.fromCodePoint(code)}b`);
  return [...letters, "l'eau", ...linkKinds.map((kind) => `[@written](${kind}:1)`)].join(' ');
}

let method: string | undefined;

/** Changes by itself with the file's format, the registry, or the way that a specimen is folded. */
export function recipeOf(db: Db): string {
  method ??= createHash('sha256')
    .update(JSON.stringify(sources.map(([kind, source]) => [kind, selectFrom(source), source.markdown])))
    .update(wordsIn({ id: 0, name: '', text: specimen() }, true, () => 'current').join())
    .update(namesIn('A/b', '---\naliases: c\n---\n#d [[e/f#g|h]] [i](j.md) `[[k]]`').join())
    .digest('hex');
  return `${String(db.connection.pragma('user_version', { simple: true }))} ${method}`;
}

export function isCurrent(db: Db): boolean {
  return db.has('SELECT 1 FROM search_recipe WHERE digest = ?', recipeOf(db));
}

/** Makes the whole index, outside any command. Yields after each page. */
export function* rebuildIndex(db: Db): Generator<void> {
  db.connection.exec(`DELETE FROM search_recipe;
    DELETE FROM search_name;
    INSERT INTO search (search) VALUES ('delete-all');
    INSERT INTO search_journal (search_journal) VALUES ('delete-all')`);
  for (const [kind, source] of sources) {
    let after: number | undefined = 0;
    while (after !== undefined) {
      const page: Row[] = db.all(`${selectFrom(source)} AND id > ? ORDER BY id LIMIT ${pageSize}`, after);
      add(db, kind, page);
      // They would hold the whole campaign, for a commit that nobody follows.
      db.written = [];
      yield;
      after = page[pageSize - 1]?.id;
    }
  }
  db.connection.prepare('INSERT INTO search_recipe (digest) VALUES (?)').run(recipeOf(db));
}
