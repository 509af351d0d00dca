import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from '@playwright/test';
import type { Bridge } from '@shared/bridge';
import type { Input, Name, Value } from '@main/api';

declare global {
  interface Window {
    paravent?: Bridge;
  }
}

export interface Usage extends NodeJS.MemoryUsage {
  /** In milliseconds, since the start. */
  cpu: number;
  /** The largest resident size so far, in bytes. */
  peak: number;
  /** Since `stalls` was asked: the most processor time between two turns of the event loop, in milliseconds. */
  stall: number;
}

/** The built app with a campaign open, and a window on it. */
export interface Running {
  url: string;
  page: Page;
  newPage: () => Promise<Page>;
  call: <Of extends Name>(name: Of, input: Input<Of>) => Promise<Value<Of>>;
  settle: () => Promise<unknown>;
  /** Waits for the screen to answer each key. */
  press: (...keys: string[]) => Promise<void>;
  usage: (question: 'memory' | 'cpu' | 'stalls') => Promise<Usage>;
  stop: () => Promise<void>;
}

export const probe = pathToFileURL(join(import.meta.dirname, 'probe.js')).href;

/** On a copy of `campaign`, in a data folder of its own. */
export async function run(browser: Browser, campaign: string, scratch: string): Promise<Running> {
  const data = mkdtempSync(join(scratch, 'data-'));
  const file = join(data, 'Bench.paravent');
  copyFileSync(campaign, file);
  const server = fork('out/main/cli.js', [file, '--browser', '--no-open', '--data', data], {
    execArgv: ['--expose-gc', '--import', probe],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(server, 'exit');
  const end = (): unknown => server.kill();
  process.once('exit', end);
  server.once('exit', () => process.off('exit', end));
  const [url] = (await Promise.race([once(createInterface(server.stdout!), 'line'), exited])) as unknown[];
  if (typeof url !== 'string') throw new Error('Paravent ended before it gave its address');

  const newPage = (): Promise<Page> =>
    browser.newPage({ locale: 'en-GB', viewport: { width: 1366, height: 768 } });
  const page = await newPage();
  await page.goto(url);
  await page.getByRole('navigation').first().waitFor();
  const settle = (): Promise<unknown> =>
    page.waitForFunction(() => !document.documentElement.hasAttribute('data-busy'));

  const running: Running = {
    url,
    page,
    newPage,
    settle,
    async call(name, input) {
      const reply = await page.evaluate(([sent, given]) => window.paravent!.call(sent, given), [
        name,
        input,
      ] as [string, unknown]);
      if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.problem)}`);
      await settle();
      return reply.value as never;
    },
    async press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await settle();
      }
    },
    async usage(question) {
      server.send(question);
      return ((await once(server, 'message')) as [Usage])[0];
    },
    async stop() {
      await page.close();
      server.kill();
      await exited;
    },
  };

  // Opening makes a backup, once. Timing starts after it.
  while ((await running.call('backup.list', {})).backups.length === 0) await sleep(250);
  return running;
}

export const hero = 'Zéphyr';

/** The same scene in every campaign: a fight under way, with the first turn to play. */
export async function stageFight({ call }: Running, combatants: number): Promise<void> {
  await call('fight.create', {});
  const atHand = await call('roster.atHand', {});
  const { id } =
    atHand.find(({ name }) => name === hero) ??
    (await call('character.create', { name: hero, kind: 'player' }));
  await call('fight.add', { characterId: id });
  const brigand = await call('character.create', { name: 'Brigand', kind: 'template' });
  await call('fight.add', { characterId: brigand.id, count: combatants - 1 });
  await call('fight.rollInitiative', { who: 'everyone' });
}
