import { z } from 'zod';
import type { Die } from '@main/rules/dice/dice';
import type { Db } from '@main/storage/db';
import { undoableTables } from '@main/storage/undo/changes';

type Schema = z.core.JSONSchema.JSONSchema;

const onePixel = 'R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const words = [
  'Mara',
  'Éloi',
  'Sol',
  'l’épée',
  'Cœur',
  '3d6',
  '-2',
  '"; --',
  '[[Mara]]',
  '<b>%_\\',
  '__proto__',
  '🎲',
  '',
];
const dice = ['5', '42', '77', '8 3', '9 2 8', '1', '00'];
const shaped = [
  '#e0b25a',
  '2026-03-14',
  '2026-05-31',
  '2027-01-01',
  '20:30',
  '2026-03-14T21:00:00.000Z',
  onePixel,
];

/** Makes inputs that fit a schema and mostly point at rows that exist, knowing nothing of any one operation. */
export function inputMaker(db: Db, die: Die) {
  const pick = <Item>(items: readonly Item[]) => items[die(items.length || 1) - 1];
  const tables = undoableTables(db);
  const column = (sql: string) => db.all<object>(sql).map((row) => Object.values(row)[0]);

  /** `worldId` means a world, and the `id` of `note.update` a note. Any other is tried on the Table's likeliest. */
  function rowId(key: string, operation: string) {
    const noun = /^ids?$/.test(key) ? operation.split('.')[0] : key.replace(/Ids?$/, '');
    const named = [...tables, 'undo_step'].find((table) => table.replace('_', '') === noun.toLowerCase());
    const likely = pick(['character', 'combatant', 'combatant', 'entry', pick(tables), pick(tables)]);
    const table = named && die(5) > 1 ? named : likely;
    return pick(column(`SELECT id FROM ${table} ORDER BY id DESC LIMIT ${pick([1, 4, 50])}`)) ?? die(9);
  }

  /** The ids of scores, skills, states and so on; for `skill`, preferably those of a list with that word in its name. */
  function stableId(key: string) {
    const documents = column(
      'SELECT rules FROM campaign UNION SELECT skills FROM world UNION SELECT sheets FROM character',
    );
    const all = documents.flatMap((json) =>
      db.all<{ atom: string; path: string }>("SELECT atom, path FROM json_tree(?) WHERE key = 'id'", json),
    );
    const near = all.filter(({ path }) => path.toLowerCase().includes(key.replace(/Id$/, '').toLowerCase()));
    const own = column("SELECT value ->> 'id' FROM world, json_each(skills)");
    return (
      pick([pick(['general', 'strength']), pick(own), pick(near)?.atom, pick(near)?.atom]) ?? pick(all).atom
    );
  }

  /** For an operation that edits one value of a document: a real path, and a value like the one there. */
  function storedValue() {
    const document = pick(
      column(
        'SELECT rules FROM campaign UNION SELECT value FROM (SELECT sheets FROM character LIMIT 2), json_each(sheets)',
      ),
    );
    const leaves = db.all<{ fullkey: string; atom: number }>(
      "SELECT fullkey, atom FROM json_tree(?) WHERE type = 'integer'",
      document,
    );
    const { fullkey, atom } = pick(leaves) ?? { fullkey: 'none', atom: 0 };
    return {
      path: fullkey.match(/[\w-]+/g).map((key) => (/^\d+$/.test(key) ? Number(key) : key)),
      value: atom + pick([-1, 1]),
    };
  }

  function text(schema: Schema, key: string, operation: string) {
    if (schema.pattern) {
      const fits = new RegExp(schema.pattern);
      if (fits.test('strength') && !schema.format) return stableId(key);
      return pick(
        [...shaped, ...column('SELECT hash FROM picture'), ...words].filter((one) => one && fits.test(one)),
      );
    }
    if (['id', 'kits'].includes(key) && die(2) === 1) return 'cyberpunk';
    if (key === 'key' && operation.startsWith('invention'))
      return pick(['faction1', 'person2', 'conflict1', 'skill1']);
    if (key === 'key' && die(2) === 1) return 'score strength 60 65';
    if (key === 'line' && die(2) === 1)
      return pick([
        'name',
        'mara -2',
        'mara +20 silver',
        '+2h',
        'sol strength',
        'pool 6 vs 4',
        '> Rain',
        'sky public',
        'oracle likely',
      ]);
    return /dice/i.test(key) ? pick(dice) : pick(words);
  }

  function number({ minimum = -1000, maximum = 1000 }: Schema) {
    return die(15) === 1
      ? pick([minimum, Math.min(maximum, 1000)])
      : Math.min(maximum, Math.max(minimum, pick([-1, 0, 1, 1, 2, 3, 5, 45, 60])));
  }

  return function inputFor(operation: string, input: z.ZodType) {
    const root = jsonSchemaOf(input);
    // Some inputs give nearly every optional field, and most nearly none, which is likelier to be accepted.
    const eagerness = pick([1, 2, 4, 8]);

    function make(schema: Schema, key: string): unknown {
      if (key === 'rules') return JSON.parse(column('SELECT rules FROM campaign')[0]);
      if (schema.$ref) return make(root.$defs?.[schema.$ref.split('/').at(-1)] ?? root, key);
      const options = schema.anyOf ?? schema.oneOf;
      if (options) return make(pick(options), key);
      if (schema.allOf) return Object.assign({}, ...schema.allOf.map((part) => make(part, key)));
      if ('const' in schema) return schema.const;
      if (schema.enum) return pick(schema.enum);
      switch (Array.isArray(schema.type) ? pick(schema.type) : schema.type) {
        case 'object': {
          const given = Object.entries(schema.properties ?? {}).filter(
            ([name]) => schema.required?.includes(name) || die(10) <= eagerness,
          );
          const entries = given.map(([name, child]) => [name, make(child as Schema, name)]);
          if (schema.properties?.path && die(4) > 1) entries.push(...Object.entries(storedValue()));
          if (schema.propertyNames) {
            const names =
              (schema.propertyNames as Schema).enum ??
              (die(2) === 1 ? [] : [make(schema.propertyNames as Schema, key)]);
            for (const name of names) entries.push([name, make(schema.additionalProperties as Schema, key)]);
          }
          return Object.fromEntries(entries);
        }
        case 'array': {
          const length = Math.min(schema.maxItems ?? 9, (schema.minItems ?? 0) + pick([0, 0, 1, 2]));
          return (schema.prefixItems ?? Array(length).fill(schema.items)).map((item) => make(item, key));
        }
        case 'integer':
        case 'number':
          return schema.exclusiveMinimum === 0 ? rowId(key, operation) : number(schema);
        case 'string':
          return text(schema, key, operation);
        case 'boolean':
          return die(2) === 1;
        case 'null':
          return null;
        default:
          return pick([null, 1, 45, true, ...words]);
      }
    }

    return make(root, '');
  };
}

const schemas = new Map<z.ZodType, Schema>();

function jsonSchemaOf(input: z.ZodType) {
  if (!schemas.has(input)) schemas.set(input, z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }));
  return schemas.get(input);
}
