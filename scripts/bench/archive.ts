import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import Database from 'better-sqlite3';
import { commit, realChance } from '@main/campaign/dispatch';
import { characters, newSheet } from '@main/campaign/roster/characters';
import { foundCampaign, theCampaign } from '@main/campaign/worlds/campaign';
import { createCampaignFile, openCampaignFile } from '@main/storage/campaign-file';
import { storePicture } from '@main/storage/pictures';
import { campaignOf } from './campaigns';
import { single, type Figure } from './report';
import { probe, run, type Running } from './running';

const pictures = { count: 3000, bytes: 300_000, perCommit: 100 };
const limits = { megabytes: 400, wait: 100 };
const betweenCommands = 50;

/** Each picture is an NPC's portrait, and is noise, so that nothing on the way can compress it. */
function makeCampaign(path: string): void {
  createCampaignFile(path, (blank) => {
    commit(blank, realChance, null, (context) =>
      foundCampaign(context, { name: 'Gallery', game: 'sum', worldName: 'Hall' }),
    );
  });
  const file = openCampaignFile(path);
  for (let first = 0; first < pictures.count; first += pictures.perCommit) {
    commit(file, realChance, null, ({ db }) => {
      const sheets = { sum: newSheet('sum', 'npc', theCampaign(db).rules) } as never;
      for (let index = first; index < first + pictures.perCommit; index++) {
        const bytes = Buffer.concat([Buffer.from('GIF89a'), randomBytes(pictures.bytes - 6)]);
        const portrait = storePicture(db, { mime: 'image/gif', bytes });
        characters.insert(db, { kind: 'npc', name: `Sitter ${index}`, sheets, portrait });
      }
    });
  }
  file.close();
}

function checkWhole(path: string): void {
  const connection = new Database(path, { readonly: true });
  const size = connection.prepare('SELECT sum(length(bytes)) FROM picture').pluck().get();
  connection.close();
  if (size !== pictures.count * pictures.bytes) throw new Error(`${path} lacks some of its pictures`);
}

function figuresOf(name: string, start: number, peak: number): Figure[] {
  return [
    single(name, 's', (performance.now() - start) / 1000),
    single(`${name}, peak memory`, 'MB', peak / 1e6, limits.megabytes),
  ];
}

async function fromCommandLine(name: string, args: string[], scratch: string): Promise<Figure[]> {
  const peakFile = join(scratch, 'peak');
  const start = performance.now();
  const child = fork('out/main/cli.js', args, {
    execArgv: ['--import', probe],
    env: { ...process.env, PARAVENT_PEAK_FILE: peakFile },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  if ((await once(child, 'exit'))[0] !== 0) throw new Error(`paravent ${args.join(' ')} failed`);
  return figuresOf(name, start, Number(readFileSync(peakFile, 'utf8')));
}

/** As a script would, so that the time is the main process's and not the page's. */
async function writeLine({ url }: Running): Promise<void> {
  const response = await fetch(`${url}api/journal.write`, { method: 'POST', body: '{"text":"Meanwhile"}' });
  const reply = await response.text();
  if (!reply.startsWith('{"ok":true')) throw new Error(`A command was refused: ${reply}`);
}

/** Sends a command over and over until `work` is done. */
async function fromScreen(name: string, app: Running, work: () => Promise<unknown>): Promise<Figure[]> {
  const waits: number[] = [];
  const state = { done: false };
  await app.usage('stalls');
  const start = performance.now();
  async function play(): Promise<void> {
    while (!state.done) {
      const sent = performance.now();
      await writeLine(app);
      waits.push(performance.now() - sent);
      await sleep(betweenCommands);
    }
  }
  await Promise.all([work().finally(() => (state.done = true)), play()]);
  const { peak, stall } = await app.usage('cpu');
  return [
    ...figuresOf(name, start, peak),
    { name: `${name}, a command`, unit: 'ms', samples: waits, judged: 'p95' },
    single(`${name}, longest wait`, 'ms', Math.max(...waits), limits.wait),
    single(`${name}, longest computing`, 'ms', stall),
  ];
}

async function exportFromScreen(app: Running, archive: string): Promise<Figure[]> {
  const { page } = app;
  // Neither the first command nor the first line of a session is what is being timed.
  await writeLine(app);
  await app.press('ControlOrMeta+e');
  await page.getByRole('combobox', { name: 'What to export' }).selectOption('campaign');
  for (const name of ['The GM', 'JSON']) await page.getByRole('radio', { name, exact: true }).check();
  await app.settle();
  const download = page.waitForEvent('download', { timeout: 0 });
  const figures = await fromScreen('archive from the screen', app, async () => {
    await page.keyboard.press('Enter');
    await (await download).path();
  });
  await (await download).saveAs(archive);
  await (await download).delete();
  return figures;
}

async function restoreFromScreen(app: Running, archive: string): Promise<Figure[]> {
  const { page } = app;
  await writeLine(app);
  const chooser = page.waitForEvent('filechooser');
  await page
    .getByRole('button', { name: /Campaign menu/ })
    .first()
    .click();
  await page.getByRole('menuitem', { name: 'Import a campaign from JSON…' }).click();
  const figures = await fromScreen('restore from the screen', app, async () => {
    await (await chooser).setFiles(archive);
    await page.getByText('Imported as a new campaign').waitFor({ timeout: 0 });
  });
  checkWhole((await app.call('workspace.get', {})).path!);
  return figures;
}

/** A campaign of 900 MB, out to an archive and back, from the command line and from the screen. */
export async function archive(browser: Browser, scratch: string): Promise<Figure[]> {
  const folder = mkdtempSync(join(scratch, 'archive-'));
  const [campaign, json, copy] = [
    join(folder, 'Gallery.paravent'),
    join(folder, 'Gallery.json'),
    join(folder, 'Copy.paravent'),
  ];
  const figures: Figure[] = [];
  console.error('Measuring a large archive…');
  makeCampaign(campaign);
  figures.push(...(await fromCommandLine('paravent export', ['export', campaign, '--out', json], folder)));
  figures.push(...(await fromCommandLine('paravent restore', ['restore', json, copy], folder)));
  checkWhole(copy);
  figures.push(single('archive', 'MB', statSync(json).size / 1e6));
  for (const path of [json, copy]) rmSync(path);
  // Each in a process of its own, whose peak is then its own.
  for (const [measure, open] of [
    [exportFromScreen, campaign],
    [restoreFromScreen, campaignOf('example', folder)],
  ] as const) {
    const app = await run(browser, open, folder);
    figures.push(...(await measure(app, json).finally(app.stop)));
  }
  rmSync(folder, { recursive: true });
  return figures;
}
