import { renameSync } from 'node:fs';
import { Readable } from 'node:stream';
import { problemOf } from '@shared/problems';
import { App } from '@main/app';
import { BrowserHost } from '@main/browser/browser-host';
import { DesktopHost } from '@main/desktop/desktop-host';
import { writePlacement } from '@main/desktop/placement';

// Takes the steps that it is given, and prints the problem of each, then those that the GM was told of besides.
const [dataFolder, steps] = process.argv.slice(2);
const chance = { die: () => 1, now: () => new Date('2026-03-14T12:00:00') };
const app = new App({ dataFolder, chance, host: new DesktopHost({ lang: 'en' } as never) });
const told: string[] = [];
app.subscribe('gm', (push) => push.type === 'problem' && told.push(push.problem.code));

const outsideCalls = {
  rename: renameSync,
  placement: writePlacement,
  download: (size: number) =>
    new BrowserHost('').saveFile({ name: 'Large', mime: '', bytes: Readable.from([Buffer.alloc(size)]) }),
};

async function problemWith(name: string, input: unknown[]) {
  try {
    if (!(name in outsideCalls)) return (await app.call('gm', name, input[0])).problem;
    await outsideCalls[name](...input);
  } catch (error) {
    return problemOf(error);
  }
}

app.workspace.resume();
const refused = [];
for (const [name, ...input] of JSON.parse(steps))
  refused.push((await problemWith(name, input))?.code ?? null);
app.workspace.quit();
console.log(JSON.stringify({ refused, told }));
