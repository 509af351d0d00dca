import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { activeRow } from './keys';
import { largeAsExample, single, type Figure } from './report';
import type { Running } from './running';
import { loadTimer, sample, timeKey } from './timing';

function loadFigure(name: string, samples: number[]): Figure {
  return { name, unit: 'ms', samples, judged: 'median', limit: 275, growth: [largeAsExample] };
}

/** `before` is a time on the page's own clock. */
export function scriptBytes(page: Page, before = Infinity): Promise<number> {
  return page.evaluate(
    (until) =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ name, startTime }) => name.endsWith('.js') && startTime < until)
        .reduce((total, { decodedBodySize }) => total + decodedBodySize, 0),
    before,
  );
}

export async function load({ newPage, url }: Running): Promise<Figure[]> {
  const early = { waitUntil: 'commit' } as const;
  const first = await sample(
    15,
    async () => {
      const page = await newPage();
      const timeLoad = await loadTimer(page);
      // Lets the new window's process finish starting.
      await sleep(1000);
      return timeLoad(page.goto(url, early)).finally(() => page.close());
    },
    1,
  );
  const page = await newPage();
  const timeLoad = await loadTimer(page);
  const drawn = await timeLoad(page.goto(url, early));
  await sleep(2000);
  const [needed, fetched] = [await scriptBytes(page, drawn), await scriptBytes(page)];
  const again = await sample(15, async () => {
    await sleep(500);
    return timeLoad(page.reload(early));
  });
  await page.close();
  return [
    loadFigure('page load, first in a window', first),
    loadFigure('page load, again', again),
    single('JavaScript for the Table', 'KB', needed / 1000, 400),
    single('JavaScript two seconds later', 'KB', fetched / 1000),
  ];
}

function exportAll({ page }: Running): Promise<{ time: number; reports: number }> {
  return page.evaluate(async () => {
    const bridge = window.paravent!;
    let reports = 0;
    const unsubscribe = bridge.subscribe(({ type }) => (reports += Number(type === 'progress')));
    const start = performance.now();
    const reply = await bridge.call('export.save', {
      scope: { kind: 'campaign' },
      format: 'html',
      lang: 'en',
    });
    unsubscribe();
    if (!reply.ok) throw new Error(JSON.stringify(reply.problem));
    return { time: performance.now() - start, reports };
  });
}

export async function exporting(app: Running): Promise<Figure[]> {
  const samples = await sample(3, async () => (await exportAll(app)).time, 1);
  const state = { done: false };
  const underWay = exportAll(app).finally(() => (state.done = true));
  const turns: number[] = [];
  do turns.push(await timeKey(app, 'n', activeRow));
  while (!state.done);
  const { time, reports } = await underWay;
  return [
    {
      name: 'export',
      unit: 'ms',
      samples,
      judged: 'median',
      growth: [{ size: 'large', times: 12, of: 'usual' }],
    },
    single('export, time per progress report', 'ms', time / reports, 500),
    { name: 'next turn during an export', unit: 'ms', samples: turns, judged: 'p95', limit: 100 },
  ];
}

/** Rolls, turns, lines and undos, each answered on screen before the next. */
function playCommands({ page }: Running, count: number): Promise<void> {
  return page.evaluate(async (total) => {
    const cycle: [string, object][] = [
      ['test.roll', { request: { base: 50 } }],
      ['fight.advance', {}],
      ['journal.write', { text: 'The ferryman names his price.' }],
      ['test.roll', { request: { base: 30 } }],
      ['history.undo', {}],
    ];
    for (let index = 0; index < total; index++) {
      const reply = await window.paravent!.call(...cycle[index % cycle.length]!);
      if (!reply.ok) throw new Error(JSON.stringify(reply.problem));
      while (document.documentElement.hasAttribute('data-busy'))
        await new Promise((resolve) => setTimeout(resolve));
    }
  }, count);
}

async function inspect({ page }: Running): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  return session;
}

async function metric(session: CDPSession, wanted: string): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === wanted)?.value ?? NaN;
}

/** Long enough for a backup that is due to find its lull and finish. */
const rest = 10_000;

export async function memory(app: Running): Promise<Figure[]> {
  const session = await inspect(app);
  async function after(commands: number): Promise<Record<string, number>> {
    await playCommands(app, commands);
    await sleep(rest);
    await session.send('HeapProfiler.collectGarbage');
    const { rss, heapUsed } = await app.usage('memory');
    return {
      'main process': rss,
      'main heap': heapUsed,
      'page heap': await metric(session, 'JSHeapUsedSize'),
    };
  }
  const early = await after(500);
  const late = await after(4500);
  return Object.entries(late).flatMap(([part, bytes]) => [
    single(`${part} after 5,000 commands`, 'MB', bytes / 1e6),
    single(`${part}, growth since 500`, '%', 100 * (bytes / early[part]! - 1), 20),
  ]);
}

export async function idle(app: Running): Promise<Figure[]> {
  const session = await inspect(app);
  const used = async (): Promise<number> =>
    (await app.usage('cpu')).cpu + 1000 * (await metric(session, 'ProcessTime'));
  // V8 goes on collecting garbage for a while after a burst of work.
  await sleep(3 * rest);
  const before = await used();
  await sleep(rest);
  return [single('CPU when idle', '% of a core', (100 * ((await used()) - before)) / rest, 1)];
}
