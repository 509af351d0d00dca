import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { everything } from '@shared/bridge';
import { attempt, refuse } from '@shared/problems';
import { systemCodeOf } from '@main/storage/file-problems';
import { lineageOf } from '@main/storage/revision';
import type { Workspace } from '../workspace';
import { addressesOf, type Address } from './addresses';
import { SeatBook } from './seat-book';
import type { Listening, Where } from './server';
import { PhoneTable, type SeatRequest, type TakenSeat } from './table';

/** The part that changes as the table opens and closes, and as phones come and go. */
export const phonesPart = 'phones';

export interface OpenTable {
  url: string;
  address: string;
  /** The computer has left that network. */
  addressGone: boolean;
  /** The usual port was taken, so last week's bookmarks are no good. */
  portMoved: boolean;
  /** The QR code is on the player display. */
  onDisplay: boolean;
  /** Whether any phone has got as far as the page. */
  reached: boolean;
  creating: boolean;
  spending: boolean;
  seats: TakenSeat[];
  requests: SeatRequest[];
}

interface Opened extends Pick<OpenTable, 'address' | 'addressGone' | 'portMoved' | 'onDisplay'> {
  table: PhoneTable;
  server: Listening;
  lineage: string;
  watch: NodeJS.Timeout;
}

const addressCheckEvery = 5000;

/** Opens the table to the players' phones, and closes it. Until then nothing listens, and none of its code is loaded. */
export class Phones {
  readonly #workspace: Workspace;
  #seatBook: SeatBook | undefined;
  #opened: Opened | null = null;
  /** Counts the closings, so that an opening which one has overtaken gives up. */
  #closings = 0;
  #seatsTold = '';

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get #book(): SeatBook {
    return (this.#seatBook ??= new SeatBook(join(this.#workspace.surroundings.dataFolder, 'phones.json')));
  }

  get table(): PhoneTable {
    return this.#opened?.table ?? refuse('phones.closed');
  }

  /** What the player display shows, for the phones to scan. */
  get invitation(): string | null {
    return this.#opened?.onDisplay ? this.#opened.server.url : null;
  }

  /** Last time's comes first, if it is still a way into the room. */
  addresses(): Address[] {
    const { interfaces = networkInterfaces } = this.#workspace.surroundings;
    const usual = ({ address, kind }: Address): number =>
      Number(kind !== 'self' && address === this.#book.contents.address);
    return addressesOf(interfaces()).sort((a, b) => usual(b) - usual(a));
  }

  #isOurs(address: string): boolean {
    return this.addresses().some((ours) => ours.address === address);
  }

  state(): OpenTable | null {
    if (!this.#opened) return null;
    const { table, server, address, addressGone, portMoved, onDisplay } = this.#opened;
    const { creating, spending } = table.allowed;
    const { url, reached } = server;
    return {
      url,
      address,
      addressGone,
      portMoved,
      onDisplay,
      reached,
      creating,
      spending,
      seats: table.seats(),
      requests: [...table.requests.values()],
    };
  }

  readonly tell = (): void => {
    this.#workspace.surroundings.push({ type: 'changed', parts: [phonesPart] });
  };

  #lineage(): string | undefined {
    const { file } = this.#workspace;
    const read = attempt(() => file?.read(() => lineageOf(file.db)).value);
    return read.ok ? read.value : undefined;
  }

  async open({ address, hostname, port }: Omit<Where, 'port' | 'code'> & { port?: number }): Promise<string> {
    const lineage = this.#lineage() ?? refuse('campaign.none');
    if (!this.#isOurs(address)) refuse('phones.notOurs', { address });
    this.close();
    const closings = this.#closings;
    const { listen } = await import('./server');
    const book = this.#book;
    const { code, port: usualPort } = book.contents;
    const table = new PhoneTable(this.#workspace, book, this.tell);
    const on = (chosen: number): Promise<Listening> =>
      listen(
        table,
        { address, hostname, port: chosen, code },
        { onReached: this.tell, log: this.#workspace.surroundings.log },
      );
    const server = await on(port ?? usualPort)
      .catch((error: unknown) => (port === undefined ? on(0) : Promise.reject(error as Error)))
      .catch((error: unknown) =>
        refuse('phones.cannotListen', { address, cause: systemCodeOf(error) || String(error) }),
      );
    if (closings !== this.#closings || lineage !== this.#lineage()) {
      server.close();
      refuse('phones.closed');
    }
    const watch = setInterval(() => this.checkAddress(), addressCheckEvery).unref();
    const portMoved = port === undefined && server.port !== usualPort && book.contents.seats.length > 0;
    this.#opened = {
      table,
      server,
      lineage,
      watch,
      address,
      portMoved,
      addressGone: false,
      onDisplay: false,
    };
    const kept = attempt(() => book.change({ address, port: server.port }));
    if (!kept.ok) this.#workspace.surroundings.push({ type: 'problem', problem: kept.problem });
    this.tell();
    return server.url;
  }

  checkAddress(): void {
    const opened = this.#opened;
    if (!opened || opened.addressGone !== this.#isOurs(opened.address)) return;
    opened.addressGone = !opened.addressGone;
    this.tell();
  }

  invite(onDisplay: boolean): void {
    (this.#opened ?? refuse('phones.closed')).onDisplay = onDisplay;
  }

  /** The seats are kept. */
  close(): void {
    this.#closings++;
    const opened = this.#opened;
    if (!opened) return;
    this.#opened = null;
    clearInterval(opened.watch);
    opened.table.close();
    opened.server.close();
    this.tell();
  }

  /** Hears of every change to the campaign. Another campaign is another table, which only the GM opens. */
  changed(parts: string[]): void {
    if (!this.#opened) return;
    const { table, lineage } = this.#opened;
    if (parts.includes(everything)) {
      table.forgetOffers();
      if (lineage !== this.#lineage()) this.close();
    }
    table.changed();
    if (!parts.includes('character')) return;
    // Not for every wound: a key must stay one round trip.
    const seats = JSON.stringify(table.seats());
    if (seats !== this.#seatsTold) setImmediate(this.tell);
    this.#seatsTold = seats;
  }
}
