import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { quitMessage } from '@shared/channels';
import { langOf } from '@shared/language/lang';
import { explain, problemOf, Refusal } from '@shared/problems';
import { defaultDataFolder } from '@main/workspace/data-folder';
import { readArguments } from './arguments';
import { Desktop } from './desktop';
import { bringForward } from './gm-window';
import { logTo, type Log } from './log';
import { registerScheme } from './security';
import { selfCheck } from './self-check';
import { desktopText } from './words';

interface Launch {
  dataFolder: string;
  logPath: string;
  log: Log;
}

/** What must happen before Electron is ready, in the order that it must. False if another instance has the folder. */
function claim(folder: string, campaign?: string): boolean {
  // The lock is in this folder, so each data folder gets one instance.
  const chromiumFolder = join(folder, 'window');
  mkdirSync(chromiumFolder, { recursive: true });
  app.setPath('userData', chromiumFolder);
  if (!app.requestSingleInstanceLock({ campaign })) return false;
  registerScheme();
  Menu.setApplicationMenu(null);
  return true;
}

/** In a folder of its own, so that it can run beside a game, and touches none of the GM's campaigns. */
function launchSelfCheck({ dataFolder, logPath, log }: Launch): void {
  const folder = join(dataFolder, 'self-check');
  // Now, but it is the first step that says how it went.
  const claimed = new Promise<boolean>((resolve) => resolve(claim(folder)));
  void selfCheck({ folder, claimed, logPath, log });
}

function launchGame({ dataFolder, logPath, log }: Launch, given: string | undefined): void {
  let campaign = given;
  let desktop: Desktop | undefined;

  // Left to itself, Electron would go on without a window, holding the lock.
  function fatal(error: unknown): void {
    log(error);
    const lang = desktop?.lang ?? langOf(app.getLocale());
    const cause = error instanceof Refusal ? explain(problemOf(error), lang) : String(error);
    dialog.showErrorBox(desktopText[lang].failed, desktopText[lang].failure(cause, logPath));
    app.exit(1);
  }

  function open(path: string | undefined): void {
    if (!desktop) {
      campaign = path ?? campaign;
    } else if (!desktop.window.isDestroyed()) {
      bringForward(desktop.window);
      if (path) void desktop.open(path);
    }
  }

  function start(): void {
    log(`Paravent ${app.getVersion()} on ${process.platform}, Electron ${process.versions.electron}`);
    // Linux has no other source for these.
    app.setAboutPanelOptions({ applicationName: 'Paravent', applicationVersion: app.getVersion() });
    desktop = new Desktop({ dataFolder, campaign, logPath, log, fatal });
  }

  // Once the game is on, a stray error is no reason to stop it.
  process.on('uncaughtException', (error) => (desktop ? log : fatal)(error));
  process.on('unhandledRejection', log);

  try {
    if (!claim(dataFolder, campaign)) {
      app.quit();
      return;
    }
  } catch (error) {
    // Sooner than this, Linux would show no box.
    void app.whenReady().then(() => fatal(error));
    return;
  }

  app.on('second-instance', (_, __, ___, sent) => open((sent as { campaign?: string } | null)?.campaign));
  // How macOS hands over a file, perhaps before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
  // Never awaited: Electron is not ready until this module has finished loading.
  app.whenReady().then(start).catch(fatal);
}

export function launch(): void {
  const { campaign, data, selfCheck: checking } = readArguments(process.argv);
  const dataFolder = data ?? defaultDataFolder();
  const logPath = join(dataFolder, 'paravent.log');
  const paths = { dataFolder, logPath, log: logTo(logPath) };
  process.on('message', (message) => {
    if (message === quitMessage) app.quit();
  });
  if (checking) launchSelfCheck(paths);
  else launchGame(paths, campaign);
}
