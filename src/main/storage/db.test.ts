import { expect, test } from 'vitest';
import { refuse } from '@shared/problems';
import { newTable, refusalOf } from '../../../test/table';

function withRememberedName() {
  const { file } = newTable('sum');
  const { db } = file;
  const name = () => db.remember('name', () => db.get<{ name: string }>('SELECT name FROM campaign')!);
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
