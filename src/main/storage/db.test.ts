import { expect, test } from 'vitest';
import { refuse } from '@shared/problems';
import { newTable, refusalOf } from '../../../test/table';
import { remembered } from './remembered';

const nameOf = remembered((db) => db.get<{ name: string }>('SELECT name FROM campaign')!);

function withRememberedName() {
  const { file } = newTable('sum');
  const { db } = file;
  const name = () => nameOf(db);
  const rename = () => db.run("UPDATE campaign SET name = 'Renamed'");
  return { file, name, rename };
}

test('what is remembered is read once, and still names its tables', () => {
  const { file, name } = withRememberedName();
  const [first, second] = [file.read(name), file.read(name)];
  expect(second.value).toBe(first.value);
  expect([first.parts, second.parts]).toEqual([['campaign'], ['campaign']]);
});

test('it is forgotten at a write, and again if that is rolled back', () => {
  const { file, name, rename } = withRememberedName();
  const seen = [name()];
  refusalOf(() =>
    file.write(null, new Date(), () => {
      rename();
      seen.push(name());
      refuse('row.missing');
    }),
  );
  expect([...seen, name()].map((row) => row.name)).toEqual(['Test', 'Renamed', 'Test']);
});

test('nobody can modify it, however deep', () => {
  const { db } = newTable('sum').file;
  const nested = remembered(() => ({ list: [{ value: 1 }] }));
  expect(() => (nested(db).list[0].value = 2)).toThrow(TypeError);
});

test('a statement that finds no row to write changes nothing', () => {
  const { file } = newTable('sum');
  const deleting = (sql) => file.write(null, new Date(), () => file.db.run(sql)).parts;
  expect(deleting("DELETE FROM search_recipe WHERE digest = ''")).toEqual([]);
  expect(deleting('DELETE FROM search_recipe')).toEqual(['search_recipe']);
});
