import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse, serialize } from 'hono/utils/cookie';
import { WebSocketServer, type WebSocket } from 'ws';
import { safeHeaders, serveFiles } from '@main/site';
import { converse, hangUp } from './conversation';
import { limits, pace } from './limits';
import { phoneOf } from './seat-book';
import type { PhoneTable } from './table';

export interface Where {
  address: string;
  hostname?: string;
  port: number;
  /** The first segment of every path. */
  code: string;
}

export interface Listening {
  url: string;
  port: number;
  reached: boolean;
  close: () => void;
}

interface Hearers {
  onReached: () => void;
  log: (error: unknown) => void;
}

const cookieName = 'paravent-phone';
/** In seconds: the longest that a browser allows. Each visit renews it. */
const cookieLife = 400 * 24 * 3600;

const refusals = {
  403: 'Scan the code that the GM shows. · Scannez le code que montre le MJ.',
  429: 'Too many requests: wait a moment. · Trop de requêtes : patientez un instant.',
};

/** It is in a cookie that no script reads: Safari drops what a script has stored after a week without a visit. */
function tokenOf({ headers }: IncomingMessage): string | undefined {
  return /^[\da-f]{48}$/.exec(parse(headers.cookie ?? '', cookieName)[cookieName] ?? '')?.[0];
}

function isSame(given: string, ours: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(ours)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Serves the phone's page, its socket and its pictures on one address. It has no route to anything of the GM's. */
export async function listen(
  table: PhoneTable,
  { address, hostname, port, code }: Where,
  { onReached, log }: Hearers,
): Promise<Listening> {
  const server = createServer({
    headersTimeout: 10_000,
    requestTimeout: 10_000,
    connectionsCheckingInterval: 2000,
    maxHeaderSize: 8192,
  });
  server.maxConnections = limits.connections;
  server.timeout = 30_000;
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.message,
    allowSynchronousEvents: false,
  });
  const pages = new Map<WebSocket, string>();
  const connections = new Map<Socket, string | undefined>();
  const keptOut = new Set<string>();
  const may = { request: pace(limits.requests), connect: pace(limits.sockets), call: pace(limits.calls) };

  server.listen(port, address);
  await once(server, 'listening');
  const taken = (server.address() as AddressInfo).port;
  const origins = [hostname ?? address, address].map((name) => new URL(`http://${name}:${taken}`));
  const listening: Listening = { url: `${origins[0]?.origin}/${code}/`, port: taken, reached: false, close };

  /** What follows the code, or why it is refused. Another Host is a rebound name, and another Origin some other site. */
  function pathOf({ headers, socket, url = '', method }: IncomingMessage): string | keyof typeof refusals {
    if (!may.request(socket.remoteAddress ?? '')) return 429;
    const ours = origins.find(({ host }) => host === headers.host);
    const [, given = '', path = ''] = /^\/([^/?]*)([^?]*)/.exec(url) ?? [];
    return ours && (headers.origin ?? ours.origin) === ours.origin && method === 'GET' && isSame(given, code)
      ? path
      : 403;
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    if (path === 429) await sleep(limits.refusalDelay);
    if (typeof path === 'number') {
      response.writeHead(path, {
        ...safeHeaders,
        'content-type': 'text/plain; charset=utf-8',
        connection: 'close',
      });
      response.end(refusals[path]);
      return;
    }
    if (path === '') {
      response.writeHead(302, { location: `/${code}/` }).end();
      return;
    }
    const token = tokenOf(request) ?? randomBytes(24).toString('hex');
    if (path === '/') {
      const terms = { path: `/${code}/`, maxAge: cookieLife, httpOnly: true, sameSite: 'Lax' } as const;
      response.setHeader('set-cookie', serialize(cookieName, token, terms));
      if (!listening.reached) setImmediate(onReached);
      listening.reached = true;
    }
    const isServed = /^\/((assets|pictures)\/\w[\w.-]*)?$/.test(path);
    const found = await serveFiles(
      { page: '/phone.html', picture: (hash) => table.picture(phoneOf(token), hash) },
      isServed ? path : '/none',
    );
    response
      .writeHead(found.status, Object.fromEntries(found.headers))
      .end(Buffer.from(await found.arrayBuffer()));
  }

  function admit(socket: WebSocket, token: string | undefined): void {
    // `ws` closes it, with the code that says why.
    socket.on('error', () => undefined);
    if (!token) {
      hangUp(socket, 'noCookie');
      return;
    }
    const phone = phoneOf(token);
    if (keptOut.has(phone)) {
      hangUp(socket, 'flooded');
      return;
    }
    const open = [...pages].filter(([page]) => page.readyState === page.OPEN);
    const own = open.filter(([, whose]) => whose === phone);
    if (own[0] && own.length >= limits.pagesOfOnePhone) hangUp(own[0][0], 'replaced');
    const isStranger = (whose: string): boolean => !table.characterOf(whose);
    if (
      isStranger(phone) &&
      open.filter(([, whose]) => isStranger(whose)).length >= limits.pagesWithoutSeat
    ) {
      hangUp(socket, 'full');
      return;
    }
    pages.set(socket, phone);
    socket.on('close', () => pages.delete(socket));
    converse(socket, table, { phone, mayCall: may.call, onFlood: () => keepOut(phone), log });
  }

  function keepOut(phone: string): void {
    keptOut.add(phone);
    setTimeout(() => keptOut.delete(phone), limits.keptOut).unref();
    for (const [page, whose] of pages) if (whose === phone) hangUp(page, 'flooded');
  }

  server.on('error', log);
  server.on('connection', (socket) => {
    const own = [...connections.values()].filter((from) => from === socket.remoteAddress);
    if (own.length >= limits.connectionsOfOneAddress) return void socket.destroy();
    connections.set(socket, socket.remoteAddress);
    socket.on('close', () => connections.delete(socket));
  });
  server.on('request', (request, response) => {
    respond(request, response).catch((error: unknown) => {
      log(error);
      response.destroy();
    });
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const path = may.connect(request.socket.remoteAddress ?? '') ? pathOf(request) : 429;
    if (path !== '/socket') {
      const [status, delay] =
        path === 429 ? ['429 Too Many Requests', limits.refusalDelay] : ['403 Forbidden', 0];
      const refusal = `HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`;
      setTimeout(() => socket.end(refusal, () => socket.destroy()), delay).unref();
      return;
    }
    sockets.handleUpgrade(request, socket, head, (opened) => {
      try {
        admit(opened, tokenOf(request));
      } catch (error) {
        log(error);
        opened.terminate();
      }
    });
  });

  function close(): void {
    server.close();
    server.closeAllConnections();
    for (const socket of sockets.clients) hangUp(socket, 'closed');
  }

  return listening;
}
