import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Option, type Command } from 'commander';
import { selfCheckText } from '@shared/messages/self-check';
import { explain, Refusal } from '@shared/problems';
import { checkHeader } from '@main/storage/disk';
import { withFile } from '@main/storage/file-problems';
import { defaultDataFolder } from '@main/workspace/data-folder';
import { desktopObstacle, obtainElectron, startElectron, type Obstacle } from './electron';
import { print, printNotice, systemLang } from './output';
import { launchText } from './words';

interface Options {
  browser?: true;
  open: boolean;
  port?: number;
  data?: string;
  selfCheck?: true;
}

const t = launchText[systemLang()];

/** Of the package, seen from the bundle. */
const root = join(import.meta.dirname, '../..');
const downloadTimeLimit = 120_000;
/** A failure sooner than this is a system that Electron cannot run on: a missing library, a forbidden sandbox. */
const startingTime = 20_000;
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Resolves when the GM quits, or else with what kept the window from opening. */
async function openOnDesktop(
  file: string | undefined,
  { data, selfCheck }: Options,
): Promise<Obstacle | null> {
  const obstacle = desktopObstacle();
  if (obstacle) return obstacle;
  // Refused here, where the GM typed it.
  if (file) withFile(file, () => checkHeader(file));
  const electron = await obtainElectron(root, {
    timeLimit: downloadTimeLimit,
    onStart: () => printNotice(t.downloading),
  });
  if ('obstacle' in electron) return electron.obstacle;

  const args = [root];
  if (file) args.push(`--campaign=${file}`);
  if (data) args.push(`--data=${resolve(data)}`);
  if (selfCheck) args.push('--self-check');
  const started = performance.now();
  const { child, quit } = startElectron(electron.binary, args, selfCheck ? process.stdout : process.stderr);
  const asked = { times: 0 };
  // The second time, an app that hangs gets no choice.
  const stop = (): unknown => (asked.times++ === 0 ? quit() : child.kill());
  for (const signal of stopSignals) process.on(signal, stop);
  const [code] = (await once(child, 'exit').catch(() => [null])) as [number | null];
  for (const signal of stopSignals) process.off(signal, stop);
  if (selfCheck) {
    process.exitCode = code === 0 ? 0 : 1;
    // With 1, it has named the step that failed.
    return code === 0 || code === 1 ? null : 'crashed';
  }
  if (code === 0 || asked.times > 0) return null;
  if (performance.now() - started < startingTime) return 'crashed';
  process.exitCode = code ?? 1;
  return null;
}

async function serve(
  program: Command,
  file: string | undefined,
  { port = 0, data }: Options,
): Promise<string> {
  const { startBrowserServer } = await import('@main/browser/server');
  // Left to itself, V8 grows its space for short-lived objects past 100 MB over an evening, for no gain.
  setFlagsFromString('--semi-space-growth-factor=1');
  const dataFolder = resolve(data ?? defaultDataFolder());
  const server = await startBrowserServer({ port, dataFolder }).catch((error: unknown) => {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') program.error(t.busyPort(port));
    if (code === 'EACCES' && syscall === 'listen') program.error(t.forbiddenPort(port));
    throw error;
  });
  const { workspace } = server.app;
  workspace.resume(file);
  const problem = workspace.startProblem;
  // A damaged file still gets the screen, which has the backups to offer.
  if (file && problem && problem.code !== 'file.damaged') {
    server.close();
    throw new Refusal(problem);
  }
  if (problem) printNotice(explain(problem, systemLang()));
  for (const signal of stopSignals) process.on(signal, server.close);
  return server.url;
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  // Where there is no browser to open, the printed address is enough.
  await open(url).catch(() => undefined);
}

export function addOpenCommand(program: Command): void {
  function portOf(given: string): number {
    return /^\d+$/.test(given) && Number(given) <= 65_535 ? Number(given) : program.error(t.badPort(given));
  }

  function fileOf([word, ...others]: string[]): string | undefined {
    if (word && !/[./\\]/.test(word) && !existsSync(word)) {
      program.error(t.unknownWord(word, program.commands.map((command) => command.name()).join(', ')));
    }
    if (others.length > 0) program.error(t.oneFile);
    return word === undefined ? undefined : resolve(word);
  }

  program
    .usage('[options] [file] | <command>')
    // Several, so that a mistyped command and its arguments get an answer of ours.
    .argument('[file...]', 'the campaign to open; by default, the last one')
    .helpCommand(true)
    .option('--browser', 'serve the screen to a browser, not a desktop window')
    .option('--no-open', 'as --browser, but only print the address')
    .option('--port <number>', 'as --browser, on this port and not any free one', portOf)
    .option('--data <folder>', 'where preferences, campaigns and backups are kept')
    .addOption(
      new Option(
        '--self-check',
        'try the desktop window on a scratch campaign, and report each step',
      ).conflicts(['browser', 'open', 'port']),
    )
    .action(async (words: string[], options: Options) => {
      const file = fileOf(words);
      if (file && options.selfCheck) program.error(selfCheckText[systemLang()].noFile);
      const browserAsked = options.browser ?? (!options.open || options.port !== undefined);
      const obstacle = browserAsked ? null : await openOnDesktop(file, options);
      if (!browserAsked && !obstacle) return;
      if (obstacle && options.selfCheck)
        program.error(selfCheckText[systemLang()].noWindow(t.obstacles[obstacle]));
      const url = await serve(program, file, options);
      if (obstacle) printNotice(t.inBrowser(t.obstacles[obstacle]));
      print(url);
      if (options.open) await openBrowser(url);
    });
}
