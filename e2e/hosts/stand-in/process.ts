// Takes the place of Electron's binary: runs the built main process against the fake Electron. Its windows are
// pages of the Chromium that the parent process drives, since only that one can hand them to a spec.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { register } from 'node:module';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { WebSocketServer } from 'ws';
import { fakeElectron, type FakeWindow } from '../../../test/desktop/fake-electron.ts';
import { emulateWindowsLock } from '../../../test/windows-lock.ts';
import { connect, pack, unpack } from './wire.ts';

emulateWindowsLock();

const { lang, data, port } = parseArgs({ strict: false }).values as Record<string, string>;
const fake = fakeElectron({ locale: lang, documents: data });
const { app, dialog } = fake.electron;

const parent = connect(process, {
  evaluate: (source: string, argument: unknown) => (0, eval)(`(${source})`)(fake.electron, argument),
  closed: (id: number) => fake.windows[id]!.destroyed || fake.windows[id]!.destroy(),
});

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
      const [id, channel, ...args] = unpack(JSON.parse(String(text)));
      socket.send(JSON.stringify(pack({ id, value: await fake.invoke(window, channel, ...args) })));
    });
  });
  window.webContents.send.mockImplementation((channel, value) => {
    for (const socket of sockets.clients) socket.send(JSON.stringify(pack({ channel, value })));
  });
  await once(server.listen(window === fake.windows[0] ? Number(port) : 0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

app.on('browser-window-created', (_, window: FakeWindow) => {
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
  webContents.executeJavaScript.mockImplementation((script) => loaded.then(() => parent('run', id, script)));
  webContents.printToPDF.mockImplementation(async (settings) =>
    Buffer.from(String(await parent('print', id, settings)), 'base64'),
  );
  window.on('closed', () => parent('close', id).catch(() => undefined));
});
dialog.showErrorBox.mockImplementation(console.error);
app.exit.mockImplementation((status) => process.exit(status));
app.on('quit', () => process.exit(0));
process.on('disconnect', () => process.exit(1));

const asModule = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;
Object.assign(globalThis, { fakeElectron: fake.electron });
const electron = asModule(`export const { ${Object.keys(fake.electron)} } = globalThis.fakeElectron;`);
register(
  asModule(`export const resolve = (name, context, next) =>
    next(name === 'electron' ? ${JSON.stringify(electron)} : name, context);`),
);
await import(pathToFileURL('out/main/index.js').href);
fake.becomeReady();
