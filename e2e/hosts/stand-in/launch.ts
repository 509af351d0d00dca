import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { connect, pack, unpack } from './wire';

/** What the real preload finds in Electron. Like Electron's, it clones, and so throws at a Svelte proxy. */
const electronInPage = `() => {
  const [pack, unpack] = [${pack}, ${unpack}];
  const socket = new WebSocket('ws://' + location.host);
  const opened = new Promise((resolve) => (socket.onopen = resolve));
  const [answers, listeners] = [[], {}];
  socket.onmessage = ({ data }) => {
    const { id, channel, value } = unpack(JSON.parse(data));
    if (channel) listeners[channel]({}, value);
    else answers[id](value);
  };
  const invoke = (...args) => {
    const text = JSON.stringify(pack([answers.length, ...structuredClone(args)]));
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
    else opened.then(() => socket.send(text));
    return new Promise((resolve) => answers.push(resolve));
  };
  for (const name of ['open', 'print']) {
    window[name] = () => {
      throw new Error('A desktop window cannot rely on window.' + name);
    };
  }
  return {
    contextBridge: { exposeInMainWorld: (name, api) => (window[name] = api) },
    ipcRenderer: { invoke, on: (channel, listener) => (listeners[channel] = listener) },
  };
}`;

interface Contents {
  url: string;
  preload?: string;
  /** Whether its session lets it write to the clipboard. */
  mayCopy: boolean;
}

/** Kept over a restart, so that the page finds what it has stored, as it does under `app://`. */
const gmPorts = new WeakMap<BrowserContext, string>();

function forkStandIn() {
  const child = fork('e2e/hosts/stand-in/process.ts', {
    execArgv: ['--experimental-strip-types', '--disable-warning=ExperimentalWarning'],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const answers = {};
  return { child, answers, main: connect(child, answers), exited: once(child, 'exit') };
}

/** A process whose app has quit. The next spec starts its own app there, which spares a second of loading. */
let spare: ReturnType<typeof forkStandIn> | undefined;

async function endSpare() {
  spare?.child.kill();
  await spare?.exited;
  spare = undefined;
}

/** The built desktop app on the stand-in of Electron, with as much of Playwright's handle on one as we use. */
export async function launchStandIn(context: BrowserContext, args: string[]) {
  // A restart must find nothing but what is on the disk.
  if (gmPorts.has(context)) await endSpare();
  const standIn = spare ?? forkStandIn();
  spare = undefined;
  const { child, answers, main, exited } = standIn;
  const pages = new Map<number, Promise<Page>>();
  const events = new EventEmitter();
  const quit = once(events, 'quit');
  context.newPage = () => Promise.reject(new Error('In Electron, only the app can open a window'));

  async function open(id: number, { url, preload, mayCopy }: Contents) {
    if (mayCopy) await context.grantPermissions(['clipboard-write'], { origin: url });
    const page: Page = await Object.getPrototypeOf(context).newPage.call(context);
    page.on('close', () => main('closed', id).catch(() => undefined));
    if (preload) {
      const script = readFileSync(preload, 'utf8');
      await page.addInitScript(`if (window === top) ((require) => { ${script} })(${electronInPage})`);
    }
    await page.goto(url);
    events.emit('window', page);
    return page;
  }

  Object.assign(answers, {
    async load(id: number, contents: Contents) {
      if (id === 0) gmPorts.set(context, new URL(contents.url).port);
      pages.set(id, open(id, contents));
      await pages.get(id);
    },
    run: async (id: number, script: string) => (await pages.get(id)!).evaluate(script),
    async print(id: number, { pageSize, ...settings }: { pageSize: string }) {
      return (await (await pages.get(id)!).pdf({ format: pageSize, ...settings })).toString('base64');
    },
    close: async (id: number) => (await pages.get(id))?.close(),
    quit: () => events.emit('quit'),
  });
  const started = main('start', [...args, `--port=${gmPorts.get(context) ?? 0}`]);

  async function nextWindow(): Promise<Page> {
    const [page] = await Promise.race([once(events, 'window'), started.then(() => quit), exited]);
    if (typeof page !== 'object' || !page) throw new Error('Paravent ended before it opened a window');
    return page;
  }

  const evaluate = (run, argument?: unknown) => main('evaluate', String(run), argument);
  return {
    process: () => child,
    context: () => context,
    firstWindow: () => pages.get(0) ?? nextWindow(),
    waitForEvent: nextWindow,
    evaluate,
    async close() {
      await evaluate(({ app }) => app.quit()).catch(() => undefined);
      await Promise.race([quit, exited]);
      for (const page of pages.values()) await (await page).close();
      if (child.connected) spare = standIn;
    },
  };
}
