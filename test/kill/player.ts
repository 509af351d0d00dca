import { writeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { App } from '@main/app';
import { BrowserHost } from '@main/browser/browser-host';

// Plays until it is killed, and prints each line of the journal once the app has confirmed it.
const [dataFolder, life] = process.argv.slice(2);
const app = new App({ dataFolder, host: new BrowserHost('') });

async function call(name: string, input = {}) {
  const reply = await app.call('gm', name, input);
  if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.problem)}`);
}

app.workspace.resume();
for (let turn = 0; ; turn++) {
  const line = `${life}.${turn}`;
  await call('journal.write', { text: `${line} ${'and so on '.repeat(turn % 10 ? 1 : 1000)}` });
  writeSync(1, `${line}\n`);
  await call('character.create', { name: line });
  await call('test.roll', { request: { base: 50 } });
  await call('history.undo');
  if (turn % 10 === 0) void call('backup.make');
  await setImmediate();
}
