import { shareEqual } from '@shared/difference';
import type { Label } from '@shared/language/lang';
import { hangUps, heartbeat, type HangUp, type PhoneReply } from '@shared/phones';
import type { InputOf, ValueOf } from '@main/campaign/operation';
import type { seatOperations } from '@main/campaign/seats/operations';
import type { PhoneMessage } from '@main/workspace/phones/conversation';
import type { PhoneScreen } from '@main/workspace/phones/table';

type Operations = typeof seatOperations;

/** In milliseconds. */
const delays = { retry: 1000, longestRetry: 5000, reply: 6000, silence: heartbeat * 2.5 };

/** The page's one socket. It comes back by itself, and never sends an act again: the screen then says how things stand. */
class Link {
  screen = $state.raw<PhoneScreen>({ lobby: null });
  status = $state<'connecting' | 'live' | 'lost' | HangUp>('connecting');
  /** An act awaits its reply. */
  acting = $state(false);
  /** Why the latest act was refused, or that its reply was lost. */
  refusal = $state.raw<Label | 'unanswered' | null>(null);
  readonly ready = $derived(this.status === 'live' && !this.acting);
  #socket: WebSocket | undefined;
  #calls = 0;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Acts go one at a time, and this is the end of the queue. */
  lastAct: Promise<unknown> = Promise.resolve();
  readonly #waiting = new Map<number, (reply: PhoneReply | null) => void>();

  readonly connect = (): void => {
    this.#drop();
    const socket = (this.#socket = new WebSocket(new URL('socket', location.href.replace(/^http/, 'ws'))));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.#receive(JSON.parse(data) as PhoneMessage);
    socket.onclose = ({ code }) => this.#lose(code);
    this.#after(delays.reply, () => this.#lose());
  };

  #after(delay: number, run: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, delay);
  }

  #drop(): void {
    if (this.#socket) this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    if (this.status === 'live') this.status = 'connecting';
    for (const answer of this.#waiting.values()) answer(null);
  }

  #lose(code?: number): void {
    this.#drop();
    clearTimeout(this.#timer);
    const why = (Object.keys(hangUps) as HangUp[]).find((name) => hangUps[name] === code);
    this.status = why ?? (this.status === 'closed' ? 'closed' : 'lost');
    // Or two pages of one phone would push each other out for ever.
    if (why !== 'replaced')
      this.#after(Math.min(delays.longestRetry, delays.retry * ++this.#failures), this.connect);
  }

  #receive({ screen, whole, id, reply }: PhoneMessage): void {
    this.status = 'live';
    this.#failures = 0;
    this.#after(delays.silence, () => this.#lose());
    if (screen) {
      const changed = Object.entries(screen).map(([name, section]) => [
        name,
        shareEqual(this.screen[name as keyof PhoneScreen], section),
      ]);
      this.screen = { ...(!whole && this.screen), ...Object.fromEntries(changed) } as PhoneScreen;
    }
    if (id && reply) this.#waiting.get(id)?.(reply);
  }

  /** Null if no reply comes. */
  #send(name: string, input: object): Promise<PhoneReply | null> {
    if (this.status !== 'live') return Promise.resolve(null);
    const id = ++this.#calls;
    this.#socket?.send(JSON.stringify({ id, name, input }));
    const giveUp = setTimeout(() => this.#lose(), delays.reply);
    return new Promise((resolve) =>
      this.#waiting.set(id, (reply) => {
        clearTimeout(giveUp);
        this.#waiting.delete(id);
        resolve(reply);
      }),
    );
  }

  ask<Name extends keyof Operations>(
    name: Name,
    input: InputOf<Operations[Name]>,
  ): Promise<PhoneReply<ValueOf<Operations[Name]>> | null> {
    return this.#send(name, input) as never;
  }

  /** Gives whether it was done. A refusal is shown. */
  async tell(
    name: 'table.ask' | 'table.leave' | 'table.finishSheet' | keyof Operations,
    input: object = {},
  ): Promise<boolean> {
    this.acting = true;
    const reply = await this.#send(name, input);
    this.acting = false;
    this.refusal = reply ? (reply.ok ? null : reply.text) : 'unanswered';
    return reply?.ok === true;
  }

  /** `ticket` comes with the offer, and fixes the rest of the input. As a function, it is read when its turn comes. */
  act<Name extends keyof Operations>(
    name: Name,
    ticket: string | null | (() => string),
    input: Partial<InputOf<Operations[Name]>> = {},
  ): Promise<boolean> {
    const done = this.lastAct.then(() =>
      this.tell(name, { ...input, ticket: typeof ticket === 'function' ? ticket() : ticket }),
    );
    this.lastAct = done;
    return done;
  }
}

export const link = new Link();
