import type { Running } from './running';
import { quantile, sample } from './timing';

export interface Cost {
  times: number[];
  /** Medians, for one key. Processor time does not grow with the machine's load as a wait does. */
  page: number;
  main: number;
  /** Both ways on the socket. */
  kilobytes: number;
}

export async function costOf(app: Running, count: number, time: () => Promise<number>): Promise<Cost> {
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('Network.enable');
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  let bytes = 0;
  for (const event of ['Network.webSocketFrameSent', 'Network.webSocketFrameReceived'] as const)
    session.on(event, ({ response }) => (bytes += Buffer.byteLength(response.payloadData)));
  async function used(): Promise<Omit<Cost, 'times'>> {
    const { metrics } = await session.send('Performance.getMetrics');
    const page = 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
    return { page, main: (await app.usage('cpu')).cpu, kilobytes: bytes / 1000 };
  }
  const totals = [await used()];
  const times = await sample(count, async () => {
    const taken = await time();
    totals.push(await used());
    return taken;
  });
  await session.detach();
  const median = (what: keyof (typeof totals)[number]): number =>
    quantile(
      totals
        .slice(1)
        .map((total, index) => total[what] - totals[index]![what])
        .slice(-times.length),
      0.5,
    );
  return { times, page: median('page'), main: median('main'), kilobytes: median('kilobytes') };
}
