import { once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { WebSocket } from 'ws';
import type { PhoneMessage } from '@main/workspace/phones/conversation';
import { limits } from '@main/workspace/phones/limits';
import type { PhoneScreen } from '@main/workspace/phones/table';
import { campaignOf } from './campaigns';
import { activeRow } from './keys';
import { single, type Figure } from './report';
import { scriptBytes } from './resources';
import { run, stageFight, type Running } from './running';
import { definePainted, quantile, sample, timeKey } from './timing';

const names = ['Ada', 'Bao', 'Cléo', 'Dara', 'Emre', 'Fanta', 'Gus', 'Hana'];

/** A phone less its drawing, which a real one does on a processor of its own. */
class BarePhone {
  screen: PhoneScreen = { lobby: null };
  socket!: WebSocket;
  readonly #url: string;
  #cookie = '';

  constructor(url: string) {
    this.#url = url;
  }

  async connect(): Promise<void> {
    this.#cookie ||= (await fetch(this.#url)).headers.getSetCookie()[0]!.split(';')[0]!;
    const address = `${this.#url.replace('http', 'ws')}socket`;
    this.socket = new WebSocket(address, { headers: { cookie: this.#cookie } });
    this.socket.on('error', () => undefined);
    this.socket.on('message', (data: Buffer) => {
      this.screen = { ...this.screen, ...(JSON.parse(String(data)) as PhoneMessage).screen };
    });
    await Promise.race([once(this.socket, 'message'), once(this.socket, 'close')]);
  }

  send(name: string, input: object): void {
    this.socket.send(JSON.stringify({ id: 1, name, input }));
  }

  /** Real rolls, with no wait for an answer. Hung up on or refused, it comes back at once. */
  async flood(signal: AbortSignal, pause: () => Promise<unknown>): Promise<void> {
    while (!signal.aborted) {
      if (this.socket.readyState !== WebSocket.OPEN) await this.connect().catch(() => undefined);
      else this.send('seat.roll', { ticket: this.screen.sheet?.rollTicket, request: { score: 'strength' } });
      await pause();
    }
  }
}

async function seatNext({ call }: Running): Promise<void> {
  for (;;) {
    const [request] = (await call('phones.state', {}))!.requests;
    if (request) return call('phones.accept', request);
    await sleep(20);
  }
}

/** From the tap on Roll to the frame of the GM's window that shows its entry. Both pages read one machine's clock. */
async function timeTap({ page, settle }: Running, phone: Page): Promise<number> {
  await phone.getByRole('button', { name: 'Sheet', exact: true }).tap();
  await phone.getByRole('button', { name: /^Strength/ }).tap();
  await phone.evaluate(() => {
    window.timed = new Promise((resolve) =>
      addEventListener('pointerup', (event) => resolve(performance.timeOrigin + event.timeStamp), {
        once: true,
      }),
    );
  });
  await page.evaluate(() => {
    const latest = (): string | null | undefined =>
      Array.from(document.querySelectorAll('[data-entry]')).at(-1)?.getAttribute('data-entry');
    const before = latest();
    window.timed = window
      .painted(() => latest() !== before, 30_000)
      .then((time) => time && performance.timeOrigin + time);
  });
  await phone.getByRole('button', { name: /^Roll ·/ }).tap();
  const shown = await page.evaluate(() => window.timed);
  if (shown === null) throw new Error('The tap never showed on the GM’s screen');
  await settle();
  return shown - (await phone.evaluate(() => window.timed))!;
}

export async function phones(browser: Browser, scratch: string): Promise<Figure[]> {
  console.error('Measuring phones…');
  const app = await run(browser, campaignOf('example', scratch), scratch);
  const { call, page } = app;
  const bare: BarePhone[] = [];
  const turns = (): Promise<number[]> => sample(60, () => timeKey(app, 'n', activeRow));
  const turn = (name: string, samples: number[]): Figure => ({
    name: `next turn, ${name}`,
    unit: 'ms',
    samples,
    judged: 'p95',
    limit: 33,
  });
  try {
    await stageFight(app, 4);
    for (const name of names) {
      const { id } = await call('character.create', { name, kind: 'player' });
      await call('fight.add', { characterId: id });
    }
    await call('fight.rollInitiative', { who: 'everyone' });
    const closed = await turns();

    const { url } = await call('phones.open', { address: '127.0.0.1', port: 0 });
    const viewport = { width: 360, height: 700 };
    const phone = await browser.newPage({ locale: 'en-GB', viewport, hasTouch: true, isMobile: true });
    await phone.goto(url);
    await phone.getByRole('button', { name: names[0] }).tap();
    await seatNext(app);
    const sit = async (name: string): Promise<BarePhone> => {
      const one = new BarePhone(url);
      bare.push(one);
      await one.connect();
      one.send('table.ask', { name, place: one.screen.lobby!.party.findIndex((who) => who.name === name) });
      await seatNext(app);
      return one;
    };
    for (const name of names.slice(1)) await sit(name);
    await page.evaluate(definePainted);
    const taps = await sample(40, () => timeTap(app, phone));
    const bytes = await scriptBytes(phone);

    // Or its drawing would be timed with the GM's keys.
    await phone.close();
    const flooder = await sit(names[0]!);
    const seated = await turns();
    const turnsDuring = async (pause: () => Promise<unknown>): Promise<number[]> => {
      const flooding = new AbortController();
      const flood = flooder.flood(flooding.signal, pause);
      return turns().finally(() => (flooding.abort(), flood));
    };
    const paced = await turnsDuring(() => sleep(1000 / limits.calls.perSecond));
    const flooded = await turnsDuring(nextTurn);
    return [
      { name: 'a tap, to the GM’s screen', unit: 'ms', samples: taps, judged: 'p95', limit: 100 },
      single('JavaScript for a phone', 'KB', bytes / 1000, 150),
      turn('table closed', closed),
      turn('eight phones', seated),
      { ...turn('one of them rolling at the fastest pace allowed', paced), limit: undefined },
      turn('one of them flooding', flooded),
      single(
        'next turn, flooded or not',
        'times as long',
        quantile(flooded, 0.5) / quantile(seated, 0.5),
        1.25,
      ),
    ];
  } finally {
    for (const { socket } of bare) socket.terminate();
    await app.stop();
  }
}
