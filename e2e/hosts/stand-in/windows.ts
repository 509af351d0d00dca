import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import type { fakeElectron, FakeWindow } from '../../../test/desktop/fake-electron.ts';
import { pack, unpack, type connect } from './wire.ts';

/** Has the parent process show each of the app's windows as a page. Gives a way to close their ports. */
export function showWindows(
  fake: ReturnType<typeof fakeElectron>,
  parent: ReturnType<typeof connect>,
  gmPort: number,
) {
  const stopped = new AbortController();

  /** Chromium knows no `app:`, so a window has a port, behind which are its session's handler and its IPC. */
  async function serve(window: FakeWindow) {
    const server = createServer(async (request, response) => {
      const served = await window.session.fetch(new URL(request.url!, window.url).href);
      response.writeHead(served.status, Object.fromEntries(served.headers));
      response.end(Buffer.from(await served.arrayBuffer()));
    });
    const sockets = new WebSocketServer({ server });
    sockets.on('connection', (socket) => {
      socket.on('message', async (text) => {
        if (stopped.signal.aborted) return;
        const [id, channel, ...args] = unpack(JSON.parse(String(text)));
        socket.send(JSON.stringify(pack({ id, value: await fake.invoke(window, channel, ...args) })));
      });
    });
    window.webContents.send.mockImplementation((channel, value) => {
      for (const socket of sockets.clients) socket.send(JSON.stringify(pack({ channel, value })));
    });
    const port = window === fake.windows[0] ? gmPort : 0;
    await once(server.listen({ port, host: '127.0.0.1', signal: stopped.signal }), 'listening');
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  fake.electron.app.on('browser-window-created', (_, window: FakeWindow) => {
    const id = fake.windows.indexOf(window);
    const { webContents, options } = window;
    let loaded: Promise<unknown>;
    window.loadURL = async (url) => {
      window.url = url;
      const { preload } = options.webPreferences!;
      const [isAllowed] = window.session.setPermissionCheckHandler.mock.lastCall!;
      const mayCopy = isAllowed(webContents, 'clipboard-sanitized-write');
      loaded = serve(window).then((origin) =>
        parent('load', id, { url: origin + new URL(url).pathname, preload, mayCopy }),
      );
      await loaded;
    };
    webContents.executeJavaScript.mockImplementation((script) =>
      loaded.then(() => parent('run', id, script)),
    );
    webContents.printToPDF.mockImplementation(async (settings) =>
      Buffer.from(String(await parent('print', id, settings)), 'base64'),
    );
    window.on('closed', () => parent('close', id).catch(() => undefined));
  });

  return () => stopped.abort();
}
