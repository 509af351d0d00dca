import { randomUUID } from 'node:crypto';
import type { Host, OutgoingFile } from '@main/host';

const filesKept = 4;

/** A browser gives no paths and no native dialogs: files wait here for the page to fetch them. */
export class BrowserHost implements Host {
  readonly kind = 'browser';
  readonly waiting = new Map<string, OutgoingFile>();
  readonly #playersPath: string;

  constructor(playersPath: string) {
    this.#playersPath = playersPath;
  }

  #offer(file: OutgoingFile): string {
    const id = randomUUID();
    this.waiting.set(id, file);
    for (const old of [...this.waiting.keys()].slice(0, -filesKept)) this.waiting.delete(old);
    return `files/${id}`;
  }

  chooseCampaign: Host['chooseCampaign'] = () => Promise.resolve(null);

  chooseCampaignDestination: Host['chooseCampaignDestination'] = () => Promise.resolve(null);

  saveFile: Host['saveFile'] = (file) =>
    Promise.resolve({ how: 'download', url: this.#offer(file), name: file.name });

  print: Host['print'] = (html, name) =>
    Promise.resolve({
      how: 'print',
      url: this.#offer({ name, mime: 'text/html; charset=utf-8', bytes: Buffer.from(html) }),
    });

  openPlayerDisplay(): string {
    return this.#playersPath;
  }
}
