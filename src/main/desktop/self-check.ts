import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import type { Reply } from '@shared/bridge';
import { langOf } from '@shared/language/lang';
import { selfCheckText, type SelfCheckStep } from '@shared/messages/self-check';
import { explain, problemOf, Refusal } from '@shared/problems';
import type { Input, Name, Value } from '@main/api';
import type { Delivery } from '@main/host';
import { Desktop, type DesktopOptions } from './desktop';
import type { Log } from './log';

const stepTimeLimit = 30_000;
const campaignName = 'Paravent self-check';
const worldName = 'Atlantis';

/** From the page, so that the preload and IPC are checked too. */
async function call<Of extends Name>(window: BrowserWindow, name: Of, input: Input<Of>): Promise<Value<Of>> {
  const script = `paravent.call(...${JSON.stringify([name, input])})`;
  const reply = (await window.webContents.executeJavaScript(script)) as Reply<Value<Of>>;
  if (!reply.ok) throw new Refusal(reply.problem);
  return reply.value;
}

async function until(window: BrowserWindow, condition: string): Promise<void> {
  while (!(await window.webContents.executeJavaScript(`Boolean(document.body && ${condition})`)))
    await setTimeout(50);
}

/** Gives the name of each step, then does it. */
async function* steps(options: DesktopOptions, claimed: Promise<boolean>): AsyncGenerator<SelfCheckStep> {
  const { dataFolder } = options;
  yield 'folder';
  if (!(await claimed)) throw new Error(selfCheckText[langOf(app.getLocale())].busy);
  rmSync(dataFolder, { recursive: true, force: true });
  mkdirSync(dataFolder, { recursive: true });

  yield 'window';
  const desktop = new Desktop({ ...options, scratch: true });
  const { window } = desktop;
  await until(window, `document.querySelector('main')`);

  yield 'campaign';
  const path = await call(window, 'campaign.create', { name: campaignName, game: 'sum', worldName });
  await until(window, `document.title.includes('${campaignName}')`);

  yield 'roll';
  await call(window, 'bar.run', { line: '3d6+1000' });
  // Only its total looks like this.
  const totalIsShown = String.raw`/\b10(0[3-9]|1[0-8])\b/.test(document.body.innerText)`;
  await until(window, totalIsShown);

  yield 'pdf';
  const request = { scope: { kind: 'campaign' }, format: 'pdf', lang: desktop.lang } as const;
  const saved = (await call(window, 'export.save', request)) as Delivery & { how: 'saved' };
  const pdf = readFileSync(saved.path, 'latin1');
  if (!pdf.startsWith('%PDF-') || !pdf.trimEnd().endsWith('%%EOF'))
    throw new Error(`Not a PDF: ${saved.path}`);

  yield 'players';
  await until(desktop.showPlayerWindow(), `document.body.innerText.includes('${worldName}')`);

  yield 'reopen';
  await call(window, 'campaign.close', {});
  await until(window, `document.title === 'Paravent'`);
  await call(window, 'campaign.open', { path });
  await until(window, totalIsShown);

  yield 'forecast';
  for (const side of ['party', 'foes'] as const) await call(window, 'fight.add', { name: side, side });
  const { problem } = await call(window, 'forecast.get', { runs: 100 });
  if (problem) throw new Refusal(problem);
}

interface SelfCheckOptions {
  /** Emptied, then left with the scratch campaign and its PDF. */
  folder: string;
  /** Whether this instance has that folder's lock. */
  claimed: Promise<boolean>;
  logPath: string;
  log: Log;
}

/** Uses the app as a GM would, and says how each step went. It asks nothing, and exits with 1 at the first failure. */
export async function selfCheck({ folder, claimed, logPath, log }: SelfCheckOptions): Promise<void> {
  // All that the app would only log is a failure here.
  const { promise: trouble, reject: fail } = Promise.withResolvers<never>();
  trouble.catch(() => undefined);
  process.on('uncaughtException', fail);
  process.on('unhandledRejection', fail);
  await Promise.allSettled([app.whenReady(), claimed]);

  const lang = langOf(app.getLocale());
  const t = selfCheckText[lang];
  async function report(line: string): Promise<void> {
    log(line);
    // Exiting would cut a line that is still on its way.
    await new Promise((written) => process.stdout.write(`${line}\n`, written));
  }

  // Quitting would give the status of a success.
  app.on('will-quit', (event) => {
    event.preventDefault();
    fail(new Error(t.closed));
  });

  const { electron, node } = process.versions;
  await report(
    `Paravent ${app.getVersion()}, Electron ${electron}, Node ${node}, ${process.platform} ${process.arch}`,
  );
  const dataFolder = join(folder, 'data');
  const checks = steps({ dataFolder, campaign: undefined, logPath, log: fail, fatal: fail }, claimed);
  let step = await checks.next();
  while (!step.done) {
    const name = t.steps[step.value];
    try {
      const late = setTimeout(stepTimeLimit, undefined, { ref: false }).then(() =>
        t.late(stepTimeLimit / 1000),
      );
      const outcome = await Promise.race([trouble, checks.next(), late]);
      if (typeof outcome === 'string') throw new Error(outcome);
      step = outcome;
    } catch (error) {
      log(error);
      await report(
        t.failed(name, error instanceof Refusal ? explain(problemOf(error), lang) : String(error)),
      );
      await report(t.seeLog(logPath));
      app.exit(1);
      return;
    }
    await report(t.passed(name));
  }
  await report(t.done(dataFolder));
  app.exit(0);
}
