import { execFile } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { extractAll } from '@electron/asar';
import { expect, test } from 'vitest';
import { scratchFolder } from '../table';

const run = promisify(execFile);

/** Electron's marker for its fuses, then their version, their count and their defaults. */
const fuseMarker = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09';
const defaultFuses = '101100011';

function filesIn(cwd: string, pattern = '**/*.*') {
  return globSync(pattern, { cwd })
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
}

// What comes out is not an app, and is deleted: the runtime is a few bytes of text.
test('packaged around a placeholder runtime, the archive holds the app and a SQLite that runs', async () => {
  const scratch = scratchFolder();
  const [runtime, output, app] = [join(scratch, 'runtime'), join(scratch, 'output'), join(scratch, 'app')];
  mkdirSync(join(runtime, 'resources'), { recursive: true });
  writeFileSync(join(runtime, 'electron'), `placeholder ${fuseMarker}${defaultFuses}`);
  const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js');
  const settings = [`-c.electronDist=${runtime}`, `-c.directories.output=${output}`];
  await run(process.execPath, [builder, '--linux', '--x64', '--dir', '--publish', 'never', ...settings], {
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });
  const packaged = join(output, 'linux-unpacked');
  extractAll(join(packaged, 'resources/app.asar'), app);

  const files = filesIn(app);
  expect(files.filter((file) => !file.startsWith('node_modules/'))).toEqual([
    ...filesIn('.', 'out/**/*.*').filter((file) => file !== 'out/main/cli.js'),
    'package.json',
    'resources/icons/256x256.png',
  ]);
  expect(files).toContain(JSON.parse(readFileSync(join(app, 'package.json'), 'utf8')).main);
  expect(filesIn(app, 'node_modules/*')).toEqual(['node_modules/better-sqlite3']);
  expect(files.filter((file) => /\.(c|cpp|h|hpp)$/.test(file))).toEqual([]);
  expect(filesIn(join(packaged, 'resources/app.asar.unpacked'), '**/*.node')).toEqual(
    ['darwin', 'linux', 'win32'].flatMap((system) =>
      ['arm64', 'x64'].map((arch) => `node_modules/better-sqlite3/prebuilds/${system}-${arch}.node`),
    ),
  );
  expect(readFileSync(join(packaged, 'paravent'), 'utf8')).toContain(`${fuseMarker}000101001`);

  const query = "new (require('better-sqlite3'))(':memory:').prepare('SELECT 6 * 7').pluck().get()";
  expect((await run(process.execPath, ['--print', query], { cwd: app })).stdout).toContain('42');
});
