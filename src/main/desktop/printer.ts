import { randomUUID } from 'node:crypto';
import { BrowserWindow } from 'electron';
import type { Paper } from '@main/host';
import { safeHeaders } from '@main/site';
import { confine, hostSite, urlOf, webPreferencesOf } from './security';

const headers = { ...safeHeaders, 'content-type': 'text/html; charset=utf-8' };

/** Makes PDFs in a hidden window, which has no bridge and sees nothing but its own page. */
export class Printer {
  /** Served, since a `data:` URL is limited to 2 MB. */
  readonly #pages = new Map<string, string>();

  constructor() {
    hostSite('print', (path) => {
      const html = this.#pages.get(path.slice(1));
      return new Response(html, { headers, status: html === undefined ? 404 : 200 });
    });
  }

  async pdfOf(html: string, paper: Paper): Promise<Buffer> {
    const id = randomUUID();
    const window = new BrowserWindow({ show: false, webPreferences: webPreferencesOf('print') });
    const contents = window.webContents;
    confine(contents, 'print');
    this.#pages.set(id, html);
    try {
      // Loading waits for the pictures, but not for the fonts.
      await window.loadURL(urlOf('print') + id);
      await contents.executeJavaScript('document.fonts.ready.then(() => {})');
      return await contents.printToPDF({ pageSize: paper, preferCSSPageSize: true, printBackground: true });
    } finally {
      this.#pages.delete(id);
      if (!window.isDestroyed()) window.destroy();
    }
  }
}
