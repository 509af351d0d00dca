import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Push } from '@shared/bridge';
import type { Input, Name, Value } from '@main/api';
import { App } from '@main/app';
import { BrowserHost } from '@main/browser/browser-host';
import { seededDie } from '@main/campaign/seeded-die';
import { openCampaignFile } from '@main/storage/campaign-file';
import { startOf } from '@main/storage/spool';
import { rowsOf, scratchFolder } from './table';

/** The app with no window, on real files. Each look at its clock is a second later. */
export function startApp(dataFolder = scratchFolder()) {
  const clock = { now: Date.parse('2026-03-14T20:00:00Z') };
  const host = new BrowserHost('/players/');
  const chance = { die: seededDie(1), now: () => new Date((clock.now += 1000)) };
  const app = new App({ dataFolder, host, chance, log: () => undefined });
  const pushes: Push[] = [];
  app.subscribe('gm', (push) => pushes.push(push));
  onTestFinished(() => {
    app.workspace.quit();
    host.dropFiles();
  });

  async function call<Of extends Name>(name: Of, input: Input<Of> = {} as Input<Of>) {
    const reply = await app.call('gm', name, input);
    if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.problem)}`);
    return reply.value as Value<Of>;
  }

  return {
    app,
    workspace: app.workspace,
    dataFolder,
    host,
    clock,
    pushes,
    call,
    /** The code that a call is refused with; undefined if it is not. */
    async refusal<Of extends Name>(name: Of, input: Input<Of> = {} as Input<Of>) {
      const reply = await app.call('gm', name, input);
      return reply.ok ? undefined : reply.problem.code;
    },
    /** The last file that the page was given to fetch. */
    downloaded: () => startOf([...host.waiting.values()].at(-1)!.source, Infinity),
    write: (text: string) => call('journal.write', { text }),
    rows: () => rowsOf(app.workspace.campaign),
    trouble: async () => (await call('file.status')).trouble?.problem.code,
    reasons: async () => (await call('backup.list')).backups.map(({ reason }) => reason),
  };
}

/** With a new campaign open. */
export async function startWithCampaign() {
  const started = startApp();
  const path = await started.call('campaign.create', { name: 'Test', game: 'sum', worldName: 'First' });
  return { ...started, path, elsewhere: () => join(scratchFolder(), 'Copy.paravent') };
}

export function rowsAt(path: string) {
  const file = openCampaignFile(path);
  try {
    return rowsOf(file);
  } finally {
    file.close();
  }
}
