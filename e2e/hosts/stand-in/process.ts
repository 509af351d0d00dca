// Takes the place of Electron's binary: runs the built main process against the fake Electron. Its windows are
// pages of the Chromium that the parent process drives, since only that one can hand them to a spec.
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { fakeElectron } from '../../../test/desktop/fake-electron.ts';
import { emulateWindowsLock } from '../../../test/windows-lock.ts';
import { showWindows } from './windows.ts';
import { connect } from './wire.ts';

emulateWindowsLock();

let fake: ReturnType<typeof fakeElectron>;
let starts = 0;

const parent = connect(process, {
  start,
  evaluate: (source: string, argument: unknown) => (0, eval)(`(${source})`)(fake.electron, argument),
  closed: (id: number) => fake.windows[id]!.destroyed || fake.windows[id]!.destroy(),
});
process.on('disconnect', () => process.exit(1));

const asModule = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;
const names = Object.keys(fakeElectron({}).electron);
const electron = asModule(`export const { ${names} } = globalThis.fakeElectron; //`);
// Each start has a shell and an Electron of its own, told apart by the query.
register(
  asModule(`export const resolve = (name, context, next) =>
    next(name === 'electron' ? ${JSON.stringify(electron)} + new URL(context.parentURL).search : name, context);`),
);

/** Gives a way to take off the listeners that are added to this process from now on. */
function markListeners() {
  const events = ['message', 'uncaughtException', 'unhandledRejection'];
  const earlier = events.flatMap((event) => process.listeners(event));
  return () => {
    for (const event of events)
      for (const listener of process.listeners(event))
        if (!earlier.includes(listener)) process.off(event, listener);
  };
}

async function start(args: string[]) {
  const { lang, data, port } = parseArgs({ args, strict: false }).values as Record<string, string>;
  fake = fakeElectron({ locale: lang, documents: data });
  const { app, dialog } = fake.electron;
  const stopServing = showWindows(fake, parent, Number(port));
  const stopListening = markListeners();
  dialog.showErrorBox.mockImplementation(console.error);
  app.exit.mockImplementation((status) => process.exit(status));
  app.on('quit', () => {
    stopServing();
    stopListening();
    void parent('quit');
  });

  process.argv.splice(2, Infinity, ...args);
  Object.assign(globalThis, { fakeElectron: fake.electron });
  await import(`${pathToFileURL('out/main/index.js')}?${++starts}`);
  fake.becomeReady();
}
