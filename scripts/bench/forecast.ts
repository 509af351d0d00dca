import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { games, type Game } from '@shared/rules/games';
import { campaignOf } from './campaigns';
import { activeRow } from './keys';
import { single, type Figure } from './report';
import { idle } from './resources';
import { run, type Running } from './running';
import { definePainted, quantile, sample, timeKey } from './timing';

/** Evenly matched, and so among the longer fights: about 7 rounds in Sum, and 13 in Sigil & Shadow. */
const sheets = {
  sum: [
    { scores: { strength: 55, agility: 52 }, weapons: [{ name: 'Sword', reach: 'melee', power: 1 }] },
    {
      scores: { strength: 40, agility: 40 },
      generalHealth: 4,
      weapons: [{ name: 'Club', reach: 'melee', power: 1 }],
    },
  ],
  sigil: [
    {
      scores: { strength: 55, dexterity: 52 },
      skills: [{ skill: 'combat', level: 1 }],
      hitPoints: 30,
      weapons: [{ name: 'Sword', focus: 'melee', damage: '1D+1' }],
    },
    { minor: 45, hitPoints: 20, weapons: [{ name: 'Club', focus: 'melee', damage: '1D+1' }] },
  ],
};

/** Four against six, so many times over. Gives a way to make its position a new one, of the same difficulty. */
async function stage({ call }: Running, game: Game, times: number): Promise<() => Promise<unknown>> {
  await call('fight.create', {});
  for (const [index, side] of (['party', 'foes'] as const).entries()) {
    const sheet = { game, ...sheets[game][index] } as never;
    const { id: characterId } = await call('character.create', { name: side, kind: 'template', sheet });
    await call('fight.add', { characterId, side, count: (4 + 2 * index) * times });
  }
  const { character } = (await call('fight.table', {}))!.order[0]!;
  let renamed = 0;
  return () => call('character.update', { id: character.id, name: `Hero ${renamed++}` });
}

/** From the call to its answer, in the page. */
async function timeRuns(
  { page }: Running,
  renew: () => Promise<unknown>,
  runs: number,
  count = 7,
): Promise<number[]> {
  return sample(
    count,
    async () => {
      await renew();
      // Past the thread's rest after a command, which would skew the ratios.
      await sleep(100);
      return page.evaluate(async (asked) => {
        const start = performance.now();
        const reply = await window.paravent!.call('forecast.get', { runs: asked });
        if (!reply.ok || (reply.value as { problem: unknown }).problem)
          throw new Error(JSON.stringify(reply));
        return performance.now() - start;
      }, runs);
    },
    1,
  );
}

/** From a change of the fight to the frame that shows its first figure. */
function timeFirstFigure(app: Running): Promise<number[]> {
  const { page, call } = app;
  return sample(
    20,
    async (index) => {
      const { order } = (await call('fight.table', {}))!;
      const combatantIds = order.filter(({ side }) => side === 'foes').map(({ id }) => id);
      await page.locator('[data-forecast="10000"]').waitFor();
      return page.evaluate(
        async ({ tweaks, id, name }) => {
          const line = document.querySelector('[data-forecast]')!;
          const painted = window.painted(() => line.getAttribute('data-forecast') !== '10000', 30_000);
          const start = performance.now();
          // With a new name, the position has never been seen.
          void window.paravent!.call('character.update', { id, name });
          void window.paravent!.call('forecast.apply', { tweaks });
          return ((await painted) ?? NaN) - start;
        },
        {
          tweaks: [{ combatantIds, lever: 'scores', by: index % 2 ? -10 : 10 }],
          id: order[0]!.character.id,
          name: `Heroine ${index}`,
        },
      );
    },
    2,
  );
}

/** N with the forecast off, and while one is always asked for. They take turns, so that drift slows them alike. */
async function timeKeys(app: Running, game: Game): Promise<Figure[]> {
  const { call, page } = app;
  const busyWith = (await call('fight.table', {}))!.fight.id;
  await stage(app, game, 1);
  await call('fight.rollInitiative', { who: 'everyone' });
  const [without, meanwhile]: [number[], number[]] = [[], []];
  // A whole round of Sum, whose declarations and attacks do not cost the same.
  const turns = (): Promise<number[]> => sample(20, () => timeKey(app, 'n', activeRow), 1);
  for (let round = 0; round < 8; round++) {
    without.push(...(await turns()));
    await call('workspace.prefer', { forecast: true });
    await page.locator('[data-forecast]').waitFor();
    // Each asks for one run more than the last, so that no answer is reused.
    const busy = page.evaluate(
      async ({ fightId, runs }) => {
        while (document.querySelector('[data-forecast]'))
          await window.paravent!.call('forecast.get', { fightId, runs: runs++ });
      },
      { fightId: busyWith, runs: 2000 + 200 * round },
    );
    meanwhile.push(...(await turns()));
    await call('workspace.prefer', { forecast: false });
    await busy;
  }
  return [
    { name: `${game}: next turn, forecast off`, unit: 'ms', samples: without, judged: 'p95', limit: 33 },
    {
      name: `${game}: next turn, during forecasts`,
      unit: 'ms',
      samples: meanwhile,
      judged: 'p95',
      limit: 33,
    },
    single(
      `${game}: their medians`,
      'times as long',
      quantile(meanwhile, 0.5) / quantile(without, 0.5),
      1.05,
    ),
  ];
}

export async function forecast(browser: Browser, scratch: string): Promise<Figure[]> {
  const app = await run(browser, campaignOf('example', scratch), scratch);
  const median = (samples: number[]): number => quantile(samples, 0.5);
  const measured: Figure[] = [];
  try {
    for (const game of games) {
      console.error(`Measuring the forecast of ${game}…`);
      await app.call('campaign.create', { name: game, game, worldName: game });
      await app.call('workspace.prefer', { forecast: true });
      const renew = await stage(app, game, 1);
      await app.page.evaluate(definePainted);
      const first = await timeFirstFigure(app);
      await app.call('workspace.prefer', { forecast: false });
      const [full, more] = [await timeRuns(app, renew, 10_000), await timeRuns(app, renew, 40_000, 3)];
      const crowd = await timeRuns(app, await stage(app, game, 10), 2500, 3);
      measured.push(
        {
          name: `${game}: first figure, 4 against 6`,
          unit: 'ms',
          samples: first,
          judged: 'median',
          limit: 100,
        },
        { name: `${game}: 10,000 fights`, unit: 'ms', samples: full, judged: 'median', limit: 1000 },
        single(`${game}: 4 times the runs`, 'times as long', median(more) / median(full), 5),
        single(`${game}: 10 times the combatants`, 'times as long', (4 * median(crowd)) / median(full), 15),
        ...(await timeKeys(app, game)),
      );
    }
    await app.call('workspace.prefer', { forecast: true });
    await app.page.locator('[data-forecast="10000"]').waitFor();
    return [...measured, ...(await idle(app)).map((figure) => ({ ...figure, name: 'CPU once it is done' }))];
  } finally {
    await app.stop();
  }
}
