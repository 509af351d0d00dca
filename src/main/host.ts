import type { Chunks } from './storage/spool';

export interface OutgoingFile {
  /** Offered to the GM; valid on every system. */
  name: string;
  mime: string;
  bytes: Uint8Array | Chunks;
}

/** What became of a file. A browser gives no paths, so there the page fetches it from a URL. */
export type Delivery =
  | { how: 'saved'; path: string }
  | { how: 'cancelled' }
  | { how: 'download'; url: string; name: string }
  | { how: 'print'; url: string }
  | { how: 'printWindow' };

export type Paper = 'A4' | 'Letter';

/** All that differs between the desktop app and a browser. */
export interface Host {
  kind: 'desktop' | 'browser';
  /** Null when the GM cancels, or the host has no such dialog. */
  chooseCampaign(): Promise<string | null>;
  /** Where to write a campaign. Null likewise. */
  chooseCampaignDestination(name: string): Promise<string | null>;
  saveFile(file: OutgoingFile): Promise<Delivery>;
  /** Makes a PDF from a self-contained page. */
  print(page: OutgoingFile & { bytes: Chunks }, paper: Paper): Promise<Delivery>;
  /** Makes a PDF of the GM's page, as its print styles lay it out. */
  printWindow(name: string, paper: Paper): Promise<Delivery>;
  /** Gives a URL when the page has to open the window itself. */
  openPlayerDisplay(): string | null;
}
