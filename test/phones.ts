import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import type { Game } from '@shared/rules/games';
import type { PhoneReply } from '@shared/phones';
import type { PhoneScreen } from '@main/workspace/phones/table';
import { startApp } from './app';

export const loopback = '127.0.0.1';

/** One request, with whatever headers the test gives it. */
export async function get(url: string, headers: Record<string, string> = {}, method = 'GET') {
  const [response] = (await once(request(url, { headers, method, agent: false }).end(), 'response')) as [
    IncomingMessage,
  ];
  response.resume();
  return response;
}

export async function newCookie(url: string) {
  return (await get(url)).headers['set-cookie']![0].split(';')[0];
}

/** A phone's page, less its drawing. It keeps every byte that it is sent. */
export async function openPage(url: string, cookie?: string) {
  cookie ??= await newCookie(url);
  const socket = new WebSocket(`${url.replace('http', 'ws')}socket`, { headers: { cookie } });
  const waiting = new Map<number, (reply: PhoneReply) => void>();
  let calls = 0;
  const page = {
    socket,
    cookie,
    screen: {} as PhoneScreen,
    received: [] as string[],
    closed: new Promise<number>((resolve) => socket.on('close', resolve)),
    send: (name: string, input: object = {}) =>
      new Promise<PhoneReply>((resolve) => {
        waiting.set(++calls, resolve);
        socket.send(JSON.stringify({ id: calls, name, input }));
      }),
    /** The code that it is refused with; undefined if it is not. */
    async act(name: string, ticket: string | null | undefined, input: object = {}) {
      const reply = await page.send(name, { ...input, ticket });
      return reply.ok ? undefined : reply.code;
    },
    /** Until all that was sent to it so far has arrived. */
    async catchUp() {
      socket.ping();
      await once(socket, 'pong');
    },
  };
  socket.on('message', (data) => {
    const { screen, whole, id, reply } = JSON.parse(String(data));
    page.received.push(String(data));
    page.screen = { ...(!whole && page.screen), ...screen };
    waiting.get(id)?.(reply);
  });
  onTestFinished(() => socket.terminate());
  await Promise.race([once(socket, 'message'), page.closed]);
  return page;
}

export type Page = Awaited<ReturnType<typeof openPage>>;

const sheets = {
  sum: { scores: { strength: 50, agility: 50, endurance: 40, perception: 44, empathy: 40, reasoning: 40 } },
  sigil: {
    scores: { strength: 60, dexterity: 55, logic: 50, willpower: 45 },
    hitPoints: 30,
    bones: 3,
    maxBones: 5,
  },
};

/** A table open on loopback, with Nour and Isaure each on a phone. */
export async function startTable(game: Game) {
  const started = startApp();
  const { call, workspace } = started;
  const path = await call('campaign.create', { name: 'Test', game, worldName: 'First' });
  const add = async (name: string, more = {}) =>
    (await call('character.create', { name, sheet: { game, ...sheets[game] }, ...more })).id;
  const ids = {
    nour: await add('Nour', { kind: 'player' }),
    isaure: await add('Isaure', { kind: 'player' }),
  };
  const { url } = await call('phones.open', { address: loopback, port: 0 });
  const pages: Page[] = [];

  /** Until every phone shows how things stand. */
  async function settle() {
    workspace.phones.table.flush();
    await Promise.all(
      pages.filter(({ socket }) => socket.readyState === socket.OPEN).map((page) => page.catchUp()),
    );
  }

  async function sit(name: string) {
    const page = await openPage(url);
    pages.push(page);
    await page.send('table.ask', {
      name,
      place: page.screen.lobby!.party.findIndex((one) => one.name === name),
    });
    await call('phones.accept', page.screen.lobby!.asking!);
    await vi.waitFor(() => expect(page.screen.sheet?.name).toBe(name), { interval: 2 });
    return page;
  }

  /** As the GM, and then waits for the phones. */
  const play: typeof call = async (name, input) => {
    const value = await call(name, input);
    await settle();
    return value;
  };

  return {
    ...started,
    path,
    url,
    ids,
    add,
    sit,
    settle,
    play,
    pages,
    nour: await sit('Nour'),
    isaure: await sit('Isaure'),
  };
}
