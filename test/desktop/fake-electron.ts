import { EventEmitter } from 'node:events';
import { fn } from '@vitest/spy';

export const laptop = { id: 1, workArea: { x: 0, y: 0, width: 1920, height: 1050 } };
export const television = { id: 2, workArea: { x: -1280, y: 0, width: 1280, height: 720 } };

export class FakeSession {
  handlers = new Map<string, (request: Request) => Response | Promise<Response>>();
  protocol = { handle: (scheme: string, handler: never) => this.handlers.set(scheme, handler) };
  webRequest = { onBeforeRequest: fn() };
  setPermissionRequestHandler = fn();
  setPermissionCheckHandler = fn();
  setSpellCheckerEnabled = fn();
  setSpellCheckerLanguages = fn();

  async fetch(url: string) {
    const handler = this.handlers.get(new URL(url).protocol.slice(0, -1));
    if (!handler) throw new Error(`Nothing handles ${url}`);
    return handler(new Request(url));
  }
}

export class FakeWindow extends EventEmitter {
  options;
  url = '';
  /** What the session served for `url`. */
  html = '';
  menu: FakeItem[] = [];
  destroyed = false;
  maximized = false;
  fullScreen: boolean;
  bounds;
  focus = fn();
  restore = fn();
  webContents = Object.assign(new EventEmitter(), {
    isDestroyed: () => this.destroyed,
    send: fn(),
    reload: fn(),
    zoomLevel: 0,
    setWindowOpenHandler: fn(),
    executeJavaScript: fn<(script: string) => Promise<unknown>>(async () => undefined),
    printToPDF: fn(async () => Buffer.from(`PDF of ${this.html}`)),
  });

  constructor(options: Electron.BrowserWindowConstructorOptions) {
    super();
    const { x = 0, y = 0, width = 800, height = 600 } = options;
    this.options = options;
    this.bounds = { x, y, width, height };
    this.fullScreen = options.fullscreen ?? false;
  }

  get session() {
    return this.options.webPreferences!.session as unknown as FakeSession;
  }

  async loadURL(url: string) {
    this.url = url;
    this.html = await (await this.session.fetch(url)).text();
  }

  /** As the close button does. */
  close() {
    const event = { preventDefault: fn() };
    this.emit('close', event);
    if (event.preventDefault.mock.calls.length === 0) this.destroy();
  }

  destroy() {
    this.destroyed = true;
    this.emit('closed');
  }

  setMenu = (menu: FakeItem[]) => (this.menu = menu);
  isDestroyed = () => this.destroyed;
  isMinimized = () => false;
  maximize = () => (this.maximized = true);
  isMaximized = () => this.maximized;
  setFullScreen = (on: boolean) => (this.fullScreen = on);
  isFullScreen = () => this.fullScreen;
  getBounds = () => this.bounds;
  getNormalBounds = () => this.bounds;
}

export interface FakeItem {
  id?: string;
  role?: string;
  label?: string;
  enabled?: boolean;
  submenu?: FakeItem[];
  click?: () => void;
}

/** Electron as its documentation describes it. It throws at a call made on the wrong side of `ready`. */
export function fakeElectron({ locale = 'en-GB', displays = [laptop], locked = false, documents = '' }) {
  const ready = Promise.withResolvers<undefined>();
  const windows: FakeWindow[] = [];
  const sessions = new Map<string, FakeSession>();
  const ipcHandlers = new Map<string, (event: object, ...args: unknown[]) => unknown>();
  const paths = new Map([['documents', documents]]);
  const state = { ready: false, quit: false, menu: null as FakeItem[] | null, awake: new Set<number>() };

  function when<Args extends unknown[], Value>(side: 'before' | 'after', run: (...args: Args) => Value) {
    return fn((...args: Args) => {
      if (state.ready !== (side === 'after')) throw new Error(`This call belongs ${side} ready`);
      return run(...args);
    });
  }

  const fromPartition = when('after', (name: string) => {
    if (!sessions.has(name)) sessions.set(name, new FakeSession());
    return sessions.get(name)!;
  });

  const app = Object.assign(new EventEmitter(), {
    isPackaged: true,
    commandLine: { getSwitchValue: () => 'x11' },
    whenReady: () => ready.promise,
    getVersion: () => '0.0.0',
    getLocale: () => locale,
    getPath: (name: string) => paths.get(name),
    setPath: when('before', (name: string, path: string) => paths.set(name, path)),
    requestSingleInstanceLock: when('before', () => {
      if (!paths.has('userData')) throw new Error('The lock was taken in the wrong folder');
      return !locked;
    }),
    addRecentDocument: fn(),
    setAboutPanelOptions: fn(),
    exit: fn(),
    quit() {
      for (const window of windows) if (!window.destroyed) window.close();
      if (state.quit || windows.some((window) => !window.destroyed)) return;
      state.quit = true;
      const event = { preventDefault: fn() };
      app.emit('will-quit', event);
      if (event.preventDefault.mock.calls.length === 0) app.emit('quit');
    },
  });

  const electron = {
    app,
    BrowserWindow: class extends FakeWindow {
      constructor(options: Electron.BrowserWindowConstructorOptions) {
        super(options);
        when('after', () => windows.push(this))();
        app.emit('browser-window-created', {}, this);
      }
    },
    Menu: {
      buildFromTemplate: when('after', (template: FakeItem[]) => template),
      setApplicationMenu: (menu: FakeItem[] | null) => (state.menu = menu),
    },
    dialog: {
      showErrorBox: when('after', () => undefined),
      showMessageBox: fn(),
      showOpenDialog: fn(),
      showSaveDialog: fn(),
    },
    ipcMain: {
      handle(channel: string, handler: never) {
        if (ipcHandlers.has(channel)) throw new Error(`A second handler for ${channel}`);
        ipcHandlers.set(channel, handler);
      },
    },
    nativeTheme: { themeSource: 'system' },
    powerSaveBlocker: { start: () => state.awake.add(7) && 7, stop: (id: number) => state.awake.delete(id) },
    protocol: { registerSchemesAsPrivileged: when('before', () => undefined) },
    screen: Object.assign(new EventEmitter(), {
      getAllDisplays: when('after', () => displays),
      getPrimaryDisplay: when('after', () => laptop),
      getDisplayMatching: when('after', ({ x }: { x: number }) => (x < 0 ? television : laptop)),
    }),
    session: {
      fromPartition,
      get defaultSession() {
        return fromPartition('');
      },
    },
    shell: { openExternal: fn(async () => undefined), showItemInFolder: fn() },
  };

  return {
    electron,
    windows,
    state,
    becomeReady() {
      state.ready = true;
      ready.resolve(undefined);
    },
    /** `ipcRenderer.invoke` from a window, cloned both ways. */
    async invoke(window: FakeWindow, channel: string, ...args: unknown[]) {
      const event = { sender: window.webContents, senderFrame: { url: window.url } };
      return structuredClone(await ipcHandlers.get(channel)!(event, ...structuredClone(args)));
    },
  };
}
