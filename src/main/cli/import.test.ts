import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { rowsAt } from '../../../test/app';
import { samplePath } from '../../../test/rosters';
import { scratchFolder } from '../../../test/table';
import { sampleVault } from '../../../test/vaults';
import { addExportCommand } from './export';
import { addImportCommand } from './import';
import { addNewCommand } from './new';
import { addPackCommand } from './pack';

/** Gives what the command printed on standard output. */
async function paravent(...args: string[]) {
  const [out, err] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  onTestFinished(() => {
    vi.restoreAllMocks();
  });
  for (const spy of [out, err]) spy!.mockClear();
  const program = new Command();
  addNewCommand(program);
  addImportCommand(program);
  addExportCommand(program);
  addPackCommand(program);
  await program.parseAsync([...args, '--lang', 'en'], { from: 'user' });
  return out!.mock.calls.map(([text]) => text).join('');
}

test('--json prints the characters and the problems', async () => {
  const printed = JSON.parse(await paravent('import', samplePath('foundry-actor.json'), '--json'));
  expect(printed).toMatchObject({
    characters: [{ name: 'Inès Calloway', sheets: { sigil: { bones: 3 } } }],
    problems: [],
  });
});

test('--into adds the characters once, however often it is run', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'Test.paravent');
  await paravent('new', path);
  const run = () => paravent('import', samplePath('sum-pnj.csv'), '--into', path, '--data', folder);
  expect(await run()).toContain('Basile Roque · Strength 30');
  await run();
  expect(rowsAt(path).character).toHaveLength(3);
});

test('a folder comes in as notes, once, and goes out as a vault', async () => {
  const folder = scratchFolder();
  const [path, zip] = [join(folder, 'Test.paravent'), join(folder, 'Out.zip')];
  await paravent('new', path);
  const run = (source: string) => paravent('import', source, '--into', path, '--data', folder, '--json');
  expect(JSON.parse(await run(sampleVault))).toMatchObject({
    missing: ['Mara Quill', 'The Heron'],
    counts: { added: 5 },
  });
  await paravent('export', path, '--out', zip);
  for (const source of [sampleVault, zip]) await run(source);
  expect(rowsAt(path).note).toHaveLength(9);
  expect(await paravent('import', join(sampleVault, 'Tables', 'Rumours.md'), '--notes')).toBe('Rumours.md\n');
});

test('`pack` writes a world that `import` previews, and adds to another campaign', async () => {
  const data = scratchFolder();
  const [from, into] = ['From', 'Into'].map((name) => join(data, `${name}.paravent`));
  for (const path of [from, into]) await paravent('new', path);
  await expect(paravent('pack', from, '--world', 'Marsh', '--out', data)).rejects.toThrow(
    'No world is called',
  );
  await expect(paravent('pack', from, '--out', into)).rejects.toThrow(into);
  const pack = (await paravent('pack', from, '--no-secrets', '--out', data)).trim();
  expect(pack).toMatch(/without secrets\.paravent-world$/);
  expect(JSON.parse(await paravent('import', pack, '--json')).world).toMatchObject({
    secrets: false,
    id: null,
  });
  await paravent('import', pack, '--into', into, '--data', data);
  expect(rowsAt(into).world).toHaveLength(2);
});
