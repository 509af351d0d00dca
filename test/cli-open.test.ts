import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { quitMessage } from '@shared/channels';
import { obtainElectron, startElectron } from '@main/cli/electron';
import { scratchFolder } from './table';

/** The package as npm installs it: built, with SQLite and without Electron. */
function installedCopy() {
  const root = scratchFolder();
  for (const part of ['bin', 'out', 'package.json']) cpSync(part, join(root, part), { recursive: true });
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(resolve('node_modules/better-sqlite3'), join(root, 'node_modules/better-sqlite3'), 'junction');
  return root;
}

/** Node stands in for Electron's binary: given the package's folder, it too runs its `main`. */
function giveElectron(root: string, main: string) {
  mkdirSync(join(root, 'node_modules/electron'));
  writeFileSync(join(root, 'node_modules/electron/path.txt'), process.execPath);
  writeFileSync(join(root, 'out/main/index.js'), main);
}

/** An ordinary user, whose browser only says that it was asked for. Only `open` calls `spawn` this way. */
const desk = `
  import childProcess, { spawn } from 'node:child_process';
  process.getuid = () => 1000;
  childProcess.spawn = () => {
    console.error('A browser opens');
    return spawn(process.execPath, ['--version']);
  };`;

/** Runs `paravent` until it ends or prints an address, which is then visited. */
async function paravent(root: string, args: string[], env = {}) {
  if (args[0] !== 'new') args = [...args, '--data', 'data'];
  const child = spawn(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(desk)}`, 'bin/paravent.js', ...args],
    { cwd: root, env: { ...process.env, LC_ALL: 'en_GB', DISPLAY: ':none', ...env } },
  );
  const exited = once(child, 'close');
  onTestFinished(() => void child.kill());
  let said = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (said += text));
  const lines: string[] = [];
  let page = '';
  for await (const line of createInterface(child.stdout)) {
    lines.push(line);
    if (!line.startsWith('http')) continue;
    page = await (await fetch(line)).text();
    if (!args.includes('--no-open')) await vi.waitFor(() => expect(said).toContain('browser opens'), 30_000);
    child.kill();
  }
  const [status] = await exited;
  return { status, lines, page, said };
}

async function listen(handler?: RequestListener) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return (server.address() as AddressInfo).port;
}

describe('paravent', () => {
  test('with --no-open, prints the address and nothing else', async () => {
    const { lines, page, said } = await paravent(installedCopy(), ['--no-open']);
    expect(lines).toEqual([expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/\w+\/$/)]);
    expect(page).toContain('<title>Paravent</title>');
    expect(said).toBe('');
  });

  test('hands Electron the campaign and the data folder', async () => {
    const root = installedCopy();
    await paravent(root, ['new', 'Our tale.paravent']);
    giveElectron(root, 'console.error(JSON.stringify(process.argv.slice(2)))');
    const { status, lines, said } = await paravent(root, ['Our tale.paravent']);
    expect([status, lines]).toEqual([0, []]);
    expect(JSON.parse(said)).toEqual([
      expect.stringMatching(/^--campaign=.+Our tale\.paravent$/),
      expect.stringMatching(/^--data=.+data$/),
    ]);
  });

  test('--self-check gives the app’s report and verdict, and never opens a browser', async () => {
    const root = installedCopy();
    const refused = await paravent(root, ['--self-check']);
    expect([refused.status, refused.lines]).toEqual([1, []]);
    expect(refused.said).toMatch(/^FAILED .*comes without Electron/);

    giveElectron(root, 'console.log(process.argv.at(-1)); process.exitCode = Number(process.env.STATUS)');
    for (const [STATUS, status, said] of [
      ['0', 0, /^$/],
      ['1', 1, /^$/],
      ['127', 1, /^FAILED .*could not start/],
    ] as const) {
      expect(await paravent(root, ['--self-check'], { STATUS })).toMatchObject({
        status,
        lines: ['--self-check'],
        said: expect.stringMatching(said),
      });
    }
  });

  test.for([
    ['comes without Electron', undefined],
    ['Electron could not start', 'process.exit(1)'],
  ])('opens a browser, and says why: %s', async ([why, main]) => {
    const root = installedCopy();
    if (main) giveElectron(root, main);
    const { page, said } = await paravent(root, []);
    expect(page).toContain('<title>Paravent</title>');
    expect(said.trim().split('\n')).toEqual([expect.stringContaining(why!), 'A browser opens']);
  });

  test('refuses a bad command line in one line, and serves nothing', async () => {
    const root = installedCopy();
    const busy = String(await listen());
    writeFileSync(join(root, 'Notes.paravent'), 'Not a campaign');
    const refusals: [string[], string][] = [
      [['--port', 'eighty'], '“eighty” is not a port'],
      [['--port', '65536'], '“65536” is not a port'],
      [['--port', busy], `Port ${busy} is in use`],
      [['exprot', 'Notes.paravent'], '“exprot” is neither a file nor a command'],
      [['Our.paravent', 'Their.paravent'], 'one campaign at a time'],
      [['--self-check', '--no-open'], 'cannot be used with'],
      [['--self-check', 'Notes.paravent'], 'takes no file'],
      [['Missing.paravent', '--no-open'], 'There is no file at'],
      [['Notes.paravent', '--no-open'], 'is not a Paravent campaign'],
      [['Notes.paravent'], 'is not a Paravent campaign'],
    ];
    for (const [args, cause] of refusals) {
      const { status, lines, said } = await paravent(root, args);
      expect([status, lines, said.trim().split('\n')]).toEqual([1, [], [expect.stringContaining(cause)]]);
    }
    expect(readFileSync(join(root, 'Notes.paravent'), 'utf8')).toBe('Not a campaign');
    expect((await paravent(root, ['--port', 'x'], { LC_ALL: 'fr_FR' })).said).toContain('n’est pas un port');
  });
});

test('on Windows, the app is kept from Ctrl+C and asked to quit, not killed', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const app = `process.once('message', (message) => {
    console.log(message, process.env.ELECTRON_NO_ATTACH_CONSOLE);
  })`;
  const output = new PassThrough();
  const { child, quit } = startElectron(process.execPath, ['--eval', app], output);
  platform.mockRestore();
  quit();
  expect(await Promise.all([text(output), once(child, 'exit')])).toEqual([`${quitMessage} 1\n`, [0, null]]);
});

describe('Electron’s own installer, pointed at a mirror', () => {
  async function download(mirror: RequestListener, timeLimit: number) {
    const root = scratchFolder();
    for (const file of ['install.js', 'package.json', 'checksums.json']) {
      cpSync(`node_modules/electron/${file}`, join(root, 'node_modules/electron', file));
    }
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('NODE_PATH', resolve('node_modules'));
    vi.stubEnv('ELECTRON_MIRROR', `http://127.0.0.1:${await listen(mirror)}/`);
    vi.stubEnv('electron_config_cache', join(root, 'cache'));
    const onStart = vi.fn();
    const outcomes = [
      await obtainElectron(root, { timeLimit, onStart }),
      await obtainElectron(root, { timeLimit, onStart }),
    ];
    expect(onStart).toHaveBeenCalledOnce();
    return outcomes;
  }

  test('that fails, is not tried again', async () => {
    const mirror = vi.fn<RequestListener>((_, response) => response.writeHead(404).end());
    expect(await download(mirror, 100_000)).toEqual([
      { obstacle: 'downloadFailed' },
      { obstacle: 'downloadFailed' },
    ]);
    expect(mirror).toHaveBeenCalledOnce();
  });

  test('that never answers, is given up', async () => {
    expect(await download(() => undefined, 1000)).toEqual([
      { obstacle: 'downloadSlow' },
      { obstacle: 'downloadFailed' },
    ]);
  });
});
