import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { Lang } from '@shared/language/lang';
import type { Delivery, Host, OutgoingFile, Paper } from '@main/host';
import { campaignExtension } from '@main/storage/campaign-file';
import type { Chunks } from '@main/storage/spool';
import { streamWhole } from '@main/storage/whole-file';
import { Printer } from './printer';
import { desktopText } from './words';

interface Desktop {
  /** The GM's, which dialogs belong to. */
  readonly window: BrowserWindow;
  readonly lang: Lang;
  showPlayerWindow(): unknown;
}

function withExtension(name: string, extension: string): string {
  return name.toLowerCase().endsWith(extension) ? name : name + extension;
}

/** Native dialogs, and files written where the GM says. */
export class DesktopHost implements Host {
  readonly kind = 'desktop';
  readonly #desktop: Desktop;
  readonly #saveFolder: string | undefined;
  readonly #printer = new Printer();
  /** Electron's dialogs do not remember it. */
  #lastFolder: string | undefined;

  constructor(desktop: Desktop, saveFolder?: string) {
    this.#saveFolder = saveFolder;
    this.#desktop = desktop;
  }

  get #folder(): string {
    return this.#lastFolder ?? app.getPath('documents');
  }

  #filtersFor(extension: string): FileFilter[] {
    const bare = extension.slice(1);
    const name =
      extension === campaignExtension ? desktopText[this.#desktop.lang].campaignFile : bare.toUpperCase();
    return [{ name, extensions: [bare] }];
  }

  async #askWhere(defaultPath: string): Promise<string | null> {
    const extension = extname(defaultPath);
    const { canceled, filePath } = await dialog.showSaveDialog(this.#desktop.window, {
      defaultPath,
      filters: this.#filtersFor(extension),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return null;
    this.#lastFolder = dirname(filePath);
    const path = withExtension(filePath, extension);
    // The dialog has only asked about replacing the name as it was typed.
    return path !== filePath && existsSync(path) ? this.#askWhere(path) : path;
  }

  async #save(name: string, contents: () => Promise<OutgoingFile['bytes']>): Promise<Delivery> {
    const path = this.#saveFolder
      ? join(this.#saveFolder, name)
      : await this.#askWhere(join(this.#folder, name));
    if (!path) return { how: 'cancelled' };
    await streamWhole(path, await contents());
    return { how: 'saved', path };
  }

  async chooseCampaign(): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(this.#desktop.window, {
      defaultPath: this.#folder,
      filters: this.#filtersFor(campaignExtension),
      properties: ['openFile'],
    });
    const [path = null] = filePaths;
    if (path) this.#lastFolder = dirname(path);
    return path;
  }

  chooseCampaignDestination(name: string): Promise<string | null> {
    return this.#askWhere(join(this.#folder, withExtension(name, campaignExtension)));
  }

  saveFile({ name, bytes }: OutgoingFile): Promise<Delivery> {
    return this.#save(name, () => Promise.resolve(bytes));
  }

  print({ name, bytes }: OutgoingFile & { bytes: Chunks }, paper: Paper): Promise<Delivery> {
    return this.#save(withExtension(name, '.pdf'), async () => this.#printer.pdfOf(await text(bytes), paper));
  }

  async printWindow(name: string, paper: Paper): Promise<Delivery> {
    // Before the dialog, behind which the page may change.
    const bytes = await this.#desktop.window.webContents.printToPDF({ pageSize: paper });
    return this.#save(name, () => Promise.resolve(bytes));
  }

  openPlayerDisplay(): null {
    this.#desktop.showPlayerWindow();
    return null;
  }
}
