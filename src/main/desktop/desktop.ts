import { app as electronApp, dialog, Menu, nativeTheme, shell, type BrowserWindow } from 'electron';
import { langOf, type Lang } from '@shared/language/lang';
import { App } from '@main/app';
import { workspacePart } from '@main/workspace/workspace';
import { DesktopHost } from './desktop-host';
import { bringForward, flushTyping, openGmWindow } from './gm-window';
import type { Log } from './log';
import { mainMenu, textMenu } from './menu';
import { openPlayerWindow } from './player-window';
import { Windows } from './windows';
import { desktopText } from './words';

export interface DesktopOptions {
  dataFolder: string;
  /** By default, the last one. */
  campaign: string | undefined;
  /** For the self-check: files go to the data folder unasked, and the system does not list the campaign. */
  scratch?: true;
  logPath: string;
  log: Log;
  fatal: Log;
}

/** The running desktop app: the core, its windows and its menu. */
export class Desktop {
  readonly window: BrowserWindow;
  readonly #options: DesktopOptions;
  readonly #app: App;
  readonly #windows: Windows;
  #playerWindow: BrowserWindow | undefined;
  #menuShown = '';

  constructor(options: DesktopOptions) {
    const { dataFolder, campaign, log, fatal } = options;
    this.#options = options;
    this.#app = new App({ dataFolder, host: new DesktopHost(this, options.scratch && dataFolder), log });
    this.#app.workspace.resume(campaign);
    // Not `before-quit`, when the page may still have text to save.
    electronApp.on('will-quit', () => this.#app.workspace.quit());

    this.#windows = new Windows(this.#app, log);
    this.window = openGmWindow(this.#windows, () => this.#mayClose(), log, fatal);
    this.window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
      if (isEditable || selectionText) Menu.buildFromTemplate(textMenu(this.lang, isEditable)).popup();
    });

    this.#followWorkspace();
    const unsubscribe = this.#app.subscribe('gm', (push) => {
      if (push.type === 'changed' && push.parts.includes(workspacePart)) this.#followWorkspace();
    });
    this.window.on('closed', unsubscribe);
  }

  /** The locale is the one that the page sees as `navigator.language`. */
  get lang(): Lang {
    return this.#app.workspace.preferences.lang ?? langOf(electronApp.getLocale());
  }

  /** With no path, asks the GM for one. A refusal is shown in the page. */
  async open(path?: string): Promise<void> {
    if (path !== undefined && path === this.#app.workspace.file?.path) return;
    await flushTyping(this.window);
    const reply = await this.#app.call(
      'gm',
      path ? 'campaign.open' : 'campaign.choose',
      path ? { path } : {},
    );
    if (!reply.ok) this.#app.push({ type: 'problem', problem: reply.problem });
  }

  showPlayerWindow(): BrowserWindow {
    if (this.#playerWindow?.isDestroyed() === false) bringForward(this.#playerWindow);
    else this.#playerWindow = openPlayerWindow(this.#windows, this.window, this.#options.log);
    return this.#playerWindow;
  }

  /** While the file cannot be written, the text that it refused is in the page and nowhere else. */
  async #mayClose(): Promise<boolean> {
    const { workspace } = this.#app;
    if (!workspace.file || !workspace.openCampaign.trouble) return true;
    const { message, detail, stay, close } = desktopText[this.lang].unsaved;
    const question = { message, detail, buttons: [stay, close], defaultId: 0, cancelId: 0 };
    const { response } = await dialog.showMessageBox(this.window, { type: 'warning', ...question });
    return response === 1;
  }

  #followWorkspace(): void {
    const { preferences, file } = this.#app.workspace;
    const state = { lang: this.lang, preferences, path: file?.path };
    // A menu that is replaced closes under the GM's pointer.
    if (JSON.stringify(state) === this.#menuShown) return;
    this.#menuShown = JSON.stringify(state);

    nativeTheme.themeSource = preferences.theme;
    if (file && !this.#options.scratch) electronApp.addRecentDocument(file.path);
    const menu = Menu.buildFromTemplate(
      mainMenu(state, {
        act: (id) => this.#app.push({ type: 'action', id }),
        open: (path) => void this.open(path),
        reveal: (path) => shell.showItemInFolder(path),
        showLog: () => shell.showItemInFolder(this.#options.logPath),
      }),
    );
    // Elsewhere the application's menu is drawn in every window, the players' too.
    if (process.platform === 'darwin') Menu.setApplicationMenu(menu);
    else this.window.setMenu(menu);
  }
}
