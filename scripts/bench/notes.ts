import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { longestNote } from '@shared/campaign/notes';
import { commit, realChance } from '@main/campaign/dispatch';
import { notes } from '@main/campaign/notes/notes';
import { foundCampaign } from '@main/campaign/worlds/campaign';
import { createCampaignFile } from '@main/storage/campaign-file';
import { words } from './campaigns';
import { costOf, type Cost } from './cost';
import { single, timeYardstick, type Figure } from './report';
import { run, type Running } from './running';
import { definePainted, quantile, timeKey } from './timing';

const writing = { selector: '[contenteditable][data-draft]' };
const chosenLine = { selector: 'a.side-link[aria-current=true]' };

/** With a little of everything that the editor styles. */
function markdown(length: number): string {
  const prose = words.join(' ');
  const scene = `## The lock\n\n${prose} **bold** ==marked== [[Note 3]] [@Note 2](note:2) #river %%hidden%%\n\n> [!read]\n> ${prose}\n\n- [ ] ${prose}\n\n`;
  return `${scene.repeat(Math.floor(length / scene.length))}End`;
}

/** None is nested, so that the tree has a line for each. The first is `length` long, and the others 2 KB. */
async function withNotes<Value>(
  browser: Browser,
  scratch: string,
  [count, length]: [count: number, length: number],
  measure: (app: Running) => Promise<Value>,
): Promise<Value> {
  const path = join(scratch, `notes-${count}-${length}.paravent`);
  createCampaignFile(path, (file) => {
    commit(file, realChance, null, (context) => {
      foundCampaign(context, { name: 'Notes', game: 'sum', worldName: 'First' });
      for (let id = 1; id <= count; id++)
        notes.insert(context.db, { title: `Note ${id}`, text: markdown(id === 1 ? length : 2000) });
    });
  });
  const app = await run(browser, path, scratch);
  try {
    await app.page.evaluate(() => (location.hash = '#/notes/1'));
    await app.page.locator('[data-edit]').click();
    await app.settle();
    return await measure(app);
  } finally {
    await app.stop();
  }
}

function pace(name: string): Figure {
  return single(`yardstick, ${name}`, 'ms', timeYardstick());
}

function keyFigures(name: string, { times, page }: Cost, limit?: number): Figure[] {
  return [
    { name, unit: 'ms', samples: times, judged: 'p95', limit },
    single(`${name}, page’s processor`, 'ms', page),
  ];
}

export async function typing(browser: Browser, scratch: string): Promise<Figure[]> {
  // Words, since a line with no space to break at is laid out another way.
  const keys =
    (count: number) =>
    (app: Running): Promise<Cost> => {
      let typed = 0;
      return costOf(app, count, () => timeKey(app, 'mill '.charAt(typed++ % 5), writing));
    };
  return [
    ...keyFigures('key in a note of 100 KB', await withNotes(browser, scratch, [50, 100_000], keys(60)), 33),
    ...keyFigures(
      'key in a note of 1 MB',
      await withNotes(browser, scratch, [50, longestNote - 100], keys(20)),
    ),
    pace('typing'),
  ];
}

/** Runs in the page: from the sending of the next save to the frame that shows its outcome. */
function watchNextSave(): void {
  let sent = 0;
  const saved = (): boolean => {
    const busy = document.documentElement.hasAttribute('data-busy');
    if (busy) sent ||= performance.now();
    return sent > 0 && !busy;
  };
  window.timed = window.painted(saved, 30_000).then((time) => time && time - sent);
}

/** Of the field that has the focus. */
function saves(app: Running, count: number): Promise<Cost> {
  return costOf(app, count, async () => {
    await app.page.evaluate(definePainted);
    await app.page.evaluate(watchNextSave);
    await app.page.keyboard.press('a');
    const time = await app.page.evaluate(() => window.timed);
    if (time === null) throw new Error('The note was never saved');
    return time;
  });
}

function saveFigures(name: string, cost: Cost, like?: Cost): Figure[] {
  const limit = (of: (one: Cost) => number): number | undefined => like && Math.ceil(1.25 * of(like));
  const processor = ({ page, main }: Cost): number => page + main;
  return [
    {
      name,
      unit: 'ms',
      samples: cost.times,
      judged: 'median',
      limit: limit(({ times }) => quantile(times, 0.5)),
    },
    single(`${name}, processor`, 'ms', processor(cost), limit(processor)),
    single(
      name,
      'KB',
      cost.kilobytes,
      limit(({ kilobytes }) => kilobytes),
    ),
  ];
}

export async function autosave(browser: Browser, scratch: string): Promise<Figure[]> {
  const few = await withNotes(browser, scratch, [50, 2000], (app) => saves(app, 20));
  return withNotes(browser, scratch, [5000, 2000], async (app) => {
    const text = await saves(app, 20);
    await app.page.getByRole('textbox', { name: 'Title', exact: true }).press('End');
    const title = await saves(app, 5);
    await app.page.evaluate(() => (location.hash = '#/notes/10'));
    await app.page.locator('main').focus();
    const steps = await costOf(app, 20, () => timeKey(app, 'ArrowDown', chosenLine));
    return [
      ...saveFigures('autosave, 50 notes', few),
      ...saveFigures('autosave, 5,000 notes', text, few),
      ...saveFigures('autosave of a title, 5,000 notes', title),
      ...keyFigures('next note of 5,000', steps),
      pace('autosave'),
    ];
  });
}
