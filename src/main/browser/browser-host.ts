import { randomUUID } from 'node:crypto';
import type { Host, OutgoingFile } from '@main/host';
import { bytesSource, Spool, type Source } from '@main/storage/spool';

const filesKept = 4;

/** A browser gives no paths and no native dialogs: files wait here for the page to fetch them. */
export class BrowserHost implements Host {
  readonly kind = 'browser';
  readonly waiting = new Map<string, { mime: string; source: Source }>();
  readonly #playersPath: string;

  constructor(playersPath: string) {
    this.#playersPath = playersPath;
  }

  /** The file is made whole first, so that a failure is a refusal on screen and never a cut download. */
  async #offer({ mime, bytes }: OutgoingFile): Promise<string> {
    const id = randomUUID();
    const source = bytes instanceof Uint8Array ? bytesSource(bytes) : await Spool.of(bytes);
    this.waiting.set(id, { mime, source });
    this.dropFiles(filesKept);
    return `files/${id}`;
  }

  /** All but the latest `kept`. */
  dropFiles(kept = 0): void {
    for (const [id, { source }] of [...this.waiting].reverse().slice(kept)) {
      this.waiting.delete(id);
      if (source instanceof Spool) void source.close();
    }
  }

  chooseCampaign: Host['chooseCampaign'] = () => Promise.resolve(null);

  chooseCampaignDestination: Host['chooseCampaignDestination'] = () => Promise.resolve(null);

  saveFile: Host['saveFile'] = async (file) => ({
    how: 'download',
    url: await this.#offer(file),
    name: file.name,
  });

  print: Host['print'] = async (page) => ({ how: 'print', url: await this.#offer(page) });

  printWindow: Host['printWindow'] = () => Promise.resolve({ how: 'printWindow' });

  openPlayerDisplay(): string {
    return this.#playersPath;
  }
}
