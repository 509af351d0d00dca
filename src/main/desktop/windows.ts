/// <reference types="electron-vite/node" />
import { BrowserWindow, ipcMain, type BrowserWindowConstructorOptions, type WebContents } from 'electron';
import type { WindowCaller, Reply } from '@shared/bridge';
import { callChannel, pushChannel } from '@shared/channels';
import type { App } from '@main/app';
import { serveSite } from '@main/site';
import icon from '../../../resources/icons/256x256.png?asset';
import type { Log } from './log';
import { confine, hostSite, isOn, urlOf, webPreferencesOf } from './security';

/** The page's `--ground`, so that a window does not flash white in a dim room. */
const grounds = { dark: '#14120f', light: '#e9e2d3' };
const forbidden: Reply = { ok: false, problem: { code: 'operation.forbidden' } };
/** A page that crashes again this soon would only go on crashing. */
const crashInterval = 10_000;

/** Connects windows to the app. A window's caller is fixed when it is opened. */
export class Windows {
  readonly #app: App;
  readonly #log: Log;
  readonly #callers = new WeakMap<WebContents, WindowCaller>();

  constructor(app: App, log: Log) {
    this.#app = app;
    this.#log = log;
    for (const caller of ['gm', 'players'] as const) hostSite(caller, (path) => serveSite(app, caller, path));
    ipcMain.handle(callChannel, ({ sender, senderFrame }, name: unknown, input: unknown) => {
      const caller = this.#callers.get(sender);
      return caller && senderFrame && isOn(caller, senderFrame.url)
        ? app.call(caller, String(name), input)
        : forbidden;
    });
  }

  /** Shown at once: on Wayland, `ready-to-show` may never come. */
  open(caller: WindowCaller, options: BrowserWindowConstructorOptions, onFailure: Log): BrowserWindow {
    const window = new BrowserWindow({
      title: 'Paravent',
      backgroundColor: grounds[caller === 'gm' ? this.#app.workspace.preferences.theme : 'dark'],
      ...(process.platform === 'darwin' ? {} : { icon }),
      ...options,
      webPreferences: webPreferencesOf(caller),
    });
    const contents = window.webContents;
    this.#callers.set(contents, caller);
    confine(contents, caller);
    const unsubscribe = this.#app.subscribe(caller, (push) => {
      if (!contents.isDestroyed()) contents.send(pushChannel, push);
    });
    window.on('closed', unsubscribe);

    let lastCrash = -Infinity;
    contents.on('render-process-gone', (_, { reason }) => {
      if (reason === 'clean-exit' || window.isDestroyed()) return;
      const error = new Error(`The page of the ${caller} window ended: ${reason}`);
      if (performance.now() - lastCrash < crashInterval) {
        onFailure(error);
        return;
      }
      lastCrash = performance.now();
      this.#log(error);
      // All that it showed is in the campaign file.
      setImmediate(() => contents.reload());
    });
    contents.on('preload-error', (_, __, error) => onFailure(error));
    contents.on('console-message', ({ level, message }) => {
      if (level === 'error') this.#log(`In the ${caller} window: ${message}`);
    });
    window.loadURL(urlOf(caller)).catch((error: unknown) => {
      // Closed or reloaded while it was loading.
      if (!window.isDestroyed() && (error as { code?: string }).code !== 'ERR_ABORTED') onFailure(error);
    });
    return window;
  }
}
