import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ReadableStream } from 'node:stream/web';
import { serve, upgradeWebSocket } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { WSEvents } from 'hono/ws';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import type { WindowCaller } from '@shared/bridge';
import { App, type AppOptions } from '@main/app';
import { safeHeaders, serveSite } from '@main/site';
import { BrowserHost } from './browser-host';

/** Room for a script that sends an archive in one call. The window sends a file in pieces. */
export const largestMessage = 256 * 1024 * 1024;

const aCall = z.object({ id: z.number(), name: z.string(), input: z.unknown() });

function jsonIn(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}

/** Sends messages as JSON lists, since a socket charges by the message. */
function outbox(send: (text: string) => void): (message: object) => void {
  const messages: string[] = [];
  const flush = (): void => send(`[${messages.splice(0).join()}]`);
  return (message) => {
    // Two turns of the loop, so that a command's reply leaves with the answers asked right behind it.
    if (messages.push(JSON.stringify(message)) === 1) setImmediate(() => setImmediate(flush));
  };
}

/** Calls and pushes share one socket, so they keep their order, as they do over Electron's IPC. */
function conversation(app: App, caller: WindowCaller): WSEvents {
  let unsubscribe: (() => void) | undefined;
  let post: ((message: object) => void) | undefined;
  return {
    onOpen(_, socket) {
      post = outbox((text) => socket.send(text));
      unsubscribe = app.subscribe(caller, (push) => post?.({ push }));
    },
    onMessage({ data }, socket) {
      const call = aCall.safeParse(jsonIn(data)).data;
      if (call) void app.call(caller, call.name, call.input).then((reply) => post?.({ id: call.id, reply }));
      else socket.close(1007, 'Not a call');
    },
    onClose: () => unsubscribe?.(),
  };
}

export interface BrowserServer {
  app: App;
  /** The GM's address. Whoever has it has the campaign. */
  url: string;
  close: () => void;
}

/** Serves the app on the loopback address. The first segment of every path is a token: it names the caller. */
export async function startBrowserServer(
  options: Omit<AppOptions, 'host'> & { port: number },
): Promise<BrowserServer> {
  const tokens: Record<WindowCaller, string> = {
    gm: randomBytes(16).toString('hex'),
    players: randomBytes(16).toString('hex'),
  };
  const host = new BrowserHost(`/${tokens.players}/`);
  const app = new App({ ...options, host });
  const routes = new Hono<{ Variables: { caller: WindowCaller } }>();
  const port = (): number => (server.address() as AddressInfo).port;

  routes.use(async (c, next) => {
    // Another Host is a rebound DNS name, and another Origin is some other site's script.
    const { host: asked = '', origin = `http://${asked}` } = c.req.header();
    const ours =
      [`127.0.0.1:${port()}`, `localhost:${port()}`].includes(asked) && origin === `http://${asked}`;
    const given = Buffer.from(c.req.path.split('/')[1] ?? '');
    const caller = (['gm', 'players'] as const).find(
      (candidate) =>
        given.length === tokens[candidate].length && timingSafeEqual(given, Buffer.from(tokens[candidate])),
    );
    if (!ours || !caller) return c.text('Open the address that Paravent printed when it started.', 403);
    c.set('caller', caller);
    return next();
  });
  routes.get('/:token', (c) => c.redirect(`${c.req.path}/`));
  routes.get(
    '/:token/socket',
    upgradeWebSocket((c) => conversation(app, c.get('caller') as WindowCaller)),
  );
  routes.post('/:token/api/:name', bodyLimit({ maxSize: largestMessage }), async (c) => {
    const input = jsonIn((await c.req.text()) || '{}');
    if (input === undefined) return c.text('The body is not JSON.', 400);
    return Response.json(await app.call(c.get('caller'), c.req.param('name'), input));
  });
  routes.get('/:token/files/:id', (c) => {
    const file = c.get('caller') === 'gm' && host.waiting.get(c.req.param('id'));
    if (!file) return c.notFound();
    const headers = { ...safeHeaders, 'content-type': file.mime, 'content-length': String(file.source.size) };
    return new Response(ReadableStream.from(file.source.chunks()) as BodyInit, { headers });
  });
  routes.get('*', (c) =>
    serveSite(app, c.get('caller'), new URL(c.req.url).pathname.replace(/^\/[^/]+/, '')),
  );

  const sockets = new WebSocketServer({ noServer: true, maxPayload: largestMessage });
  const server = serve({
    fetch: routes.fetch,
    hostname: '127.0.0.1',
    port: options.port,
    websocket: { server: sockets },
  }) as Server;
  await once(server, 'listening');

  return {
    app,
    url: `http://127.0.0.1:${port()}/${tokens.gm}/`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      server.close();
      app.workspace.quit();
      host.dropFiles();
    },
  };
}
