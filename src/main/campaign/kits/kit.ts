import { escapeMarkdown, type Note } from '@shared/campaign/notes';
import type { Wording } from '@shared/journal/random-tables';
import { nameKey, type Reference } from '@shared/markdown/references';
import { refuse } from '@shared/problems';
import type { Die } from '@main/rules/dice/dice';
import { rollTable, type Part, type RandomTable } from '@main/rules/random-tables/tables';
import { Source } from '../notes/markdown/source';
import { plainResult, rowsOf } from '../random-tables/parts';
import { tablesIn } from '../random-tables/written';
import { markOf } from './blanks';
import { blankOf, tableIdOf, tableNames, type TableId } from './table-names';

export type KitNote = Pick<Note, 'title' | 'text'>;

export interface Row {
  /** Tells it from the other rows of every kit. */
  key: string;
  /** Plain text, with its blanks still to fill. */
  parts: string[];
}

/** After so many rolls that would not do, a table is taken to have nothing better. */
const mostTries = 60;

/** A folder of notes, read as random tables. What it lacks is taken from its `base`. */
export class Kit {
  readonly id: string;
  readonly name: string;
  readonly base: Kit | undefined;
  readonly #notes: () => KitNote[];
  #tables: Map<string, RandomTable> | undefined;

  constructor(id: string, name: string, notes: () => KitNote[], base?: Kit) {
    this.id = id;
    this.name = name;
    this.base = base;
    this.#notes = notes;
  }

  #read(): Map<string, RandomTable> {
    const tables = new Map<string, RandomTable>();
    for (const { title, text } of this.#notes()) {
      const source = new Source(text);
      for (const written of tablesIn(source)) {
        const rows = rowsOf(source, written, (link) => this.#follow(link)).map(({ range, parts }) => {
          let known: Part[] | undefined;
          return { range, parts: () => (known ??= parts()) };
        });
        for (const name of [written.heading, written.leading ? title : ''].filter(Boolean)) {
          const key = tableIdOf(name) ?? nameKey(name);
          // The lists nested in a row come after their own table, under its heading.
          if (!tables.has(key)) tables.set(key, { key: `${this.id} ${key}`, name, die: written.die, rows });
        }
      }
    }
    return tables;
  }

  #own(key: string): RandomTable | undefined {
    return (this.#tables ??= this.#read()).get(key);
  }

  #find(key: string): RandomTable | undefined {
    return this.#own(key) ?? (this.base && this.base.#find(key));
  }

  #follow({ name, heading, alias }: Reference): RandomTable | Wording {
    const blank = blankOf(name);
    const words = blank ? markOf(blank) : escapeMarkdown(alias || name);
    const asked = heading || name;
    return (!blank && this.#find(tableIdOf(asked) ?? nameKey(asked))) || { gm: words, players: words };
  }

  /** Of these tables, the first that the nearest kit to have any of them has. */
  nearest(...ids: TableId[]): TableId | undefined {
    return ids.find((id) => this.#own(id)) ?? this.base?.nearest(...ids);
  }

  #table(id: TableId): RandomTable {
    return this.#find(id) ?? refuse('kit.lacks', { kit: this.name, table: tableNames[id] });
  }

  #rowOf(table: RandomTable, typed: string | undefined, die: Die): Row {
    const { text, rolls } = rollTable(table, typed, die);
    const parts = text.gm.split(' · ').map((part) => plainResult(part.replace(/^\s*\*\*.*?\*\*\s*:?/, '')));
    return { key: `${table.key} ${String(rolls[0]?.total)}`, parts };
  }

  /** Rolls again until the row suits each wish. If none does, the last wishes are given up first. */
  draw(id: TableId, die: Die, ...wishes: ((row: Row) => boolean)[]): Row {
    const table = this.#table(id);
    let best: { row: Row; met: number } | undefined;
    for (let tries = 0; !best || (best.met < wishes.length && tries < mostTries); tries++) {
      const row = this.#rowOf(table, undefined, die);
      const unmet = wishes.findIndex((suits) => !suits(row));
      const met = unmet < 0 ? wishes.length : unmet;
      if (!best || met > best.met) best = { row, met };
    }
    return best.row;
  }

  /** Every row, once. */
  rows(id: TableId, die: Die): Row[] {
    const table = this.#table(id);
    return table.rows.map(({ parts }, at) => {
      const alone = { ...table, die: 'd2', rows: [{ range: '1-2', parts }] };
      return { ...this.#rowOf(alone, '1', die), key: `${table.key} row ${at}` };
    });
  }
}
