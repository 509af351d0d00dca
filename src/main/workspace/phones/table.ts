import { randomInt } from 'node:crypto';
import { z } from 'zod';
import type { Reply, Seat } from '@shared/bridge';
import type { Character } from '@shared/campaign/characters';
import { count, name } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { attempt, refuse } from '@shared/problems';
import { commit } from '@main/campaign/dispatch';
import { theParty } from '@main/campaign/roster/characters';
import { createCharacter } from '@main/campaign/roster/operations';
import { claimName, isNameTaken } from '@main/campaign/seats/names';
import { seatedCharacter } from '@main/campaign/seats/seat';
import { picturesOf, seatView, type SeatView } from '@main/campaign/seats/view';
import { validate } from '@main/campaign/validate';
import type { Db } from '@main/storage/db';
import { findPicture, type Picture } from '@main/storage/pictures';
import type { Workspace } from '../workspace';
import type { SeatBook } from './seat-book';
import { Tickets } from './tickets';

/** What a phone with no seat is shown. */
export interface Lobby {
  party: Pick<Character, 'name' | 'colour'>[];
  mayCreate: boolean;
  /** `number` is also on the GM's screen, so that they can tell which phone is asking. */
  asking: { name: string; number: number } | null;
  declined: boolean;
}

/** Neither is set while the campaign cannot be read. */
export type PhoneScreen = { lobby: Lobby | null } & Partial<SeatView>;

/** One open page on a phone. */
export interface Page {
  phone: string;
  show: (screen: PhoneScreen) => void;
}

export interface SeatRequest {
  number: number;
  name: string;
  /** Null for a character who is yet to be made. */
  characterId: number | null;
}

export interface TakenSeat {
  /** Names it to `phones.free`. */
  id: string;
  characterId: number;
  name: string;
  connected: boolean;
  editing: boolean;
  /** Its character is archived, deleted or no longer a player's. */
  dormant: boolean;
}

const mostSeats = 24;
const mostRequests = 12;
/** In milliseconds. The GM's window has drawn by then, and a burst of keys makes one refresh. */
const refreshDelay = 50;

const seatRequest = z.object({ name, place: count.optional() });

/** The table while it is open: who sits where, and the single way out to each phone. It knows nothing of sockets. */
export class PhoneTable {
  readonly requests = new Map<string, SeatRequest>();
  /** They end with the evening. */
  readonly allowed = { creating: false, spending: false, editing: new Set<number>() };
  readonly #workspace: Workspace;
  readonly #book: SeatBook;
  readonly #onNews: () => void;
  readonly #pages = new Set<Page>();
  readonly #declined = new Set<string>();
  readonly #tickets = new Map<number, Tickets>();
  #pending: NodeJS.Timeout | undefined;

  /** `onNews` is for the GM's window: someone has come, asked or gone. */
  constructor(workspace: Workspace, book: SeatBook, onNews: () => void) {
    this.#workspace = workspace;
    this.#book = book;
    this.#onNews = onNews;
  }

  /** Why a file cannot be read is for the GM's window to say. */
  #read<Value>(reading: (db: Db) => Value): Value | undefined {
    const { file } = this.#workspace;
    if (!file || !this.#workspace.openCampaign.intact) return undefined;
    const read = attempt(() => file.read(() => reading(file.db)).value);
    return read.ok ? read.value : undefined;
  }

  characterOf(phone: string): Character | undefined {
    return this.#read((db) => {
      const seat = this.#book.seatsIn(db).find((kept) => kept.phone === phone);
      return seat && this.#book.characterIn(db, seat);
    });
  }

  seats(): TakenSeat[] {
    const present = new Set([...this.#pages].map(({ phone }) => phone));
    const seats = this.#read((db) =>
      this.#book.seatsIn(db).map((seat) => {
        const { phone, characterId } = seat;
        const character = this.#book.characterIn(db, seat);
        const state = {
          connected: present.has(phone),
          editing: this.allowed.editing.has(characterId),
          dormant: !character,
        };
        return { id: phone.slice(0, 12), characterId, name: character?.name ?? seat.name, ...state };
      }),
    );
    return seats ?? [];
  }

  /** Gives the function to call when it closes. */
  attend(page: Page): () => void {
    this.#pages.add(page);
    this.#refresh(page.phone);
    this.#onNews();
    return () => {
      if (!this.#pages.delete(page)) return;
      // Or a phone that comes and goes could fill the GM's screen with requests.
      if (![...this.#pages].some(({ phone }) => phone === page.phone)) {
        this.requests.delete(page.phone);
        this.#declined.delete(page.phone);
      }
      this.changed();
      this.#onNews();
    };
  }

  #viewOf(character: Character): SeatView | undefined {
    const tickets = this.#tickets.get(character.id) ?? new Tickets();
    this.#tickets.set(character.id, tickets);
    const now = this.#workspace.surroundings.chance.now();
    const allowed = { spending: this.allowed.spending, editing: this.allowed.editing.has(character.id) };
    return tickets.reissue((offer) => this.#read((db) => seatView({ db, now, character, allowed, offer })));
  }

  #lobbyOf(phone: string): Lobby | null {
    const party = this.#read((db) => theParty(db).map(({ name, colour }) => ({ name, colour })));
    const request = this.requests.get(phone);
    const asking = request ? { name: request.name, number: request.number } : null;
    return party
      ? { party, mayCreate: this.allowed.creating, asking, declined: this.#declined.has(phone) }
      : null;
  }

  #refresh(only?: string): void {
    const views = new Map<number, SeatView | undefined>();
    for (const page of this.#pages) {
      if (only !== undefined && page.phone !== only) continue;
      const character = this.characterOf(page.phone);
      if (character && !views.has(character.id)) views.set(character.id, this.#viewOf(character));
      page.show(
        character ? { lobby: null, ...views.get(character.id) } : { lobby: this.#lobbyOf(page.phone) },
      );
    }
    // Nobody follows their offers any more, so nobody would see one end and come back.
    if (only === undefined)
      for (const id of this.#tickets.keys()) if (!views.has(id)) this.#tickets.delete(id);
  }

  /** Each page sends on only what differs: even an empty message would say that something secret had happened. */
  changed(): void {
    this.#pending ??= setTimeout(() => {
      try {
        this.flush();
      } catch (error) {
        this.#workspace.surroundings.log(error);
      }
    }, refreshDelay).unref();
  }

  flush(): void {
    clearTimeout(this.#pending);
    this.#pending = undefined;
    this.#refresh();
  }

  /** Another version of the campaign is open, in which the same ids may be other things. */
  forgetOffers(): void {
    this.#tickets.clear();
    this.requests.clear();
    this.allowed.editing.clear();
  }

  /** Runs a seat's command, with what its ticket fixes, if that ticket is still good. */
  withTicket<Value>(
    { characterId }: Seat,
    name: string,
    code: unknown,
    run: (fixed: object) => Value,
  ): Value {
    const character = this.#read((db) => seatedCharacter(db, characterId)) ?? refuse('operation.forbidden');
    // The GM's last key may not have reached the phones yet.
    if (this.#pending) this.#viewOf(character);
    const tickets = this.#tickets.get(characterId);
    const value = run(tickets?.fixedBy(name, code) ?? refuse('seat.late'));
    tickets?.spend(name, code);
    this.changed();
    return value;
  }

  /** Whatever a phone sends. Its page has the outcome before the reply. */
  async hear(phone: string, name: string, input: unknown): Promise<Reply> {
    const character = this.characterOf(phone);
    const { call } = this.#workspace.surroundings;
    const seating = attempt(() => this.#seating(phone, character, name, input));
    if (!seating.ok) return seating;
    const reply: Reply =
      character && !seating.value
        ? await call({ characterId: character.id }, name, input)
        : { ok: true, value: null, parts: [] };
    if (seating.value) this.#onNews();
    if (seating.value || this.#pending) this.#refresh(phone);
    return reply;
  }

  /** False if it is not about the seat itself. */
  #seating(phone: string, character: Character | undefined, name: string, input: unknown): boolean {
    if (name === 'table.leave') {
      this.requests.delete(phone);
      if (character) this.#seat(phone, null);
    } else if (name === 'table.finishSheet' && character) {
      this.allowed.editing.delete(character.id);
      this.changed();
    } else if (name === 'table.ask' && !character) this.#ask(phone, validate(seatRequest, input));
    else return character ? false : refuse('operation.forbidden');
    return true;
  }

  #ask(phone: string, { name, place }: z.infer<typeof seatRequest>): void {
    const chosen = place === undefined ? undefined : this.#read(theParty)?.[place];
    if (place === undefined ? !this.allowed.creating : chosen?.name !== name) refuse('seat.late');
    if (!chosen && this.#read((db) => isNameTaken(db, name))) refuse('seat.nameTaken');
    if (!this.requests.has(phone) && this.requests.size >= mostRequests) refuse('seat.queueFull');
    const taken = [...this.requests.values()].map(({ number }) => number);
    let number = randomInt(10, 100);
    while (taken.includes(number)) number = randomInt(10, 100);
    this.requests.set(phone, { number, name, characterId: chosen?.id ?? null });
    this.#declined.delete(phone);
  }

  #seat(phone: string, character: Character | null): void {
    const { surroundings, campaign } = this.#workspace;
    const kept = attempt(() => this.#book.seat(campaign.db, phone, character));
    if (!kept.ok) surroundings.push({ type: 'problem', problem: kept.problem });
    this.changed();
  }

  #create(name: string): Character {
    const workspace = this.#workspace;
    const made = commit(
      workspace.campaign,
      workspace.surroundings.chance,
      label('new character', 'le nouveau personnage'),
      (context) => {
        claimName(context.db, name);
        return createCharacter(context, { name, kind: 'player' });
      },
    );
    workspace.changed(made.parts);
    this.allowed.editing.add(made.value.id);
    return made.value;
  }

  answer(number: number, accepted: boolean): void {
    const [phone, { name, characterId }] =
      [...this.requests].find(([, request]) => request.number === number) ?? refuse('phones.noRequest');
    if (accepted) {
      if (this.seats().filter(({ id }) => !phone.startsWith(id)).length >= mostSeats)
        refuse('phones.full', { limit: mostSeats });
      const character =
        characterId === null ? this.#create(name) : this.#read((db) => seatedCharacter(db, characterId));
      this.#seat(phone, character ?? refuse('row.missing'));
    } else this.#declined.add(phone);
    this.requests.delete(phone);
    this.changed();
  }

  free(id: string): void {
    const seats = this.#read((db) => this.#book.seatsIn(db)) ?? [];
    this.#seat(seats.find(({ phone }) => phone.slice(0, 12) === id)?.phone ?? refuse('row.missing'), null);
  }

  /** Only one that this phone's own view names. */
  picture(phone: string, hash: string): Picture | undefined {
    const character = this.characterOf(phone);
    const view = character && this.#viewOf(character);
    return view && picturesOf(view).includes(hash) ? this.#read((db) => findPicture(db, hash)) : undefined;
  }

  close(): void {
    clearTimeout(this.#pending);
    this.#pages.clear();
  }
}
