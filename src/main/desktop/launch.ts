import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { langOf } from '@shared/lang';
import { desktopText } from '@shared/messages/desktop';
import { explain, problemOf, Refusal } from '@shared/problems';
import { defaultDataFolder } from '@main/workspace/data-folder';
import { readArguments } from './arguments';
import { Desktop } from './desktop';
import { bringForward } from './gm-window';
import { logTo } from './log';
import { registerScheme } from './security';

/** Everything that must happen before Electron is ready, in the order that it must. */
export function launch(): void {
  const { campaign: given, data } = readArguments(process.argv);
  const dataFolder = data ?? defaultDataFolder();
  const logPath = join(dataFolder, 'paravent.log');
  const log = logTo(logPath);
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
    desktop = new Desktop({ dataFolder, campaign, logPath, log, fatal });
  }

  // Once the game is on, a stray error is no reason to stop it.
  process.on('uncaughtException', (error) => (desktop ? log : fatal)(error));
  process.on('unhandledRejection', log);

  try {
    // The lock is in this folder, so each data folder gets one instance.
    const chromiumFolder = join(dataFolder, 'window');
    mkdirSync(chromiumFolder, { recursive: true });
    app.setPath('userData', chromiumFolder);
  } catch (error) {
    // Sooner than this, Linux would show no box.
    void app.whenReady().then(() => fatal(error));
    return;
  }
  if (!app.requestSingleInstanceLock({ campaign })) {
    app.quit();
    return;
  }

  registerScheme();
  Menu.setApplicationMenu(null);
  app.on('second-instance', (_, __, ___, sent) => open((sent as { campaign?: string } | null)?.campaign));
  // How macOS hands over a file, perhaps before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
  // Never awaited: Electron is not ready until this module has finished loading.
  app.whenReady().then(start).catch(fatal);
}
