import { describe, expect, test } from 'vitest';
import { characters, statesOf } from '@main/campaign/roster/characters';
import { startWithCampaign } from '../../../../test/app';
import { sample } from '../../../../test/rosters';

async function start() {
  const app = await startWithCampaign();
  const source = (file: string | Uint8Array, choices: object) => ({
    base64: Buffer.from(file).toString('base64'),
    lang: 'en' as const,
    ...choices,
  });
  return {
    ...app,
    run: (file: string | Uint8Array, choices = {}) => app.call('import.run', source(file, choices)),
    preview: (file: string | Uint8Array, choices = {}) => app.call('import.preview', source(file, choices)),
    async save(as: 'csv' | 'json' | 'blank', lang: 'en' | 'fr' = 'en') {
      await app.call('import.saveRoster', { as, lang });
      return (await app.downloaded()).toString();
    },
    roster() {
      const { db } = app.workspace.campaign;
      return characters
        .where(db, 'TRUE ORDER BY id')
        .map((each) => ({ ...each, states: statesOf(db, each.id) }));
    },
  };
}

test('an import follows a backup, and is one undo step with the skill that it adds', async () => {
  const { run, preview, call, rows, roster, reasons } = await start();
  const before = rows();
  const choices = { columns: { 8: 'newSkill' } };
  expect(await preview(sample('sum-pnj.csv'), choices)).toMatchObject({ total: 3, learned: ['Navigation'] });
  expect(rows()).toEqual(before);
  await run(sample('sum-pnj.csv'), choices);
  const skillsOf = async (id: number) => (await call('character.get', { id }))?.skills;
  expect(await skillsOf(roster()[0]!.id)).toMatchObject([{ name: { en: 'Navigation' }, level: 2 }]);
  expect(await skillsOf(roster()[1]!.id)).toEqual([]);
  expect(await reasons()).toContain('import');
  await call('history.undo');
  expect(rows()).toEqual(before);
});

describe('a name that the campaign has', () => {
  const first = 'Nom;Rôle;Force;Adresse;Compétences;Notes\nÉloi;Infirmier;40;50;Natation 1, Survie 1;Boite';
  const second = 'Nom;Rôle;Force;Compétences;Notes\neloi;;60;Survie 3;Ment\nSol;;30;;';

  test.each([
    ['skip', { add: 1, update: 0, skip: 1 }, [40, 30]],
    ['update', { add: 1, update: 1, skip: 0 }, [60, 30]],
    ['add', { add: 2, update: 0, skip: 0 }, [40, 60, 30]],
  ])('%s', async (sameName, counts, strengths) => {
    const { run, roster } = await start();
    await run(first);
    expect(await run(second, { sameName })).toEqual(counts);
    expect(roster().map(({ sheets }) => sheets.sum?.scores.strength)).toEqual(strengths);
  });

  test('an update keeps what the file does not speak of, and doing it again changes nothing', async () => {
    const { run, roster } = await start();
    await run(first);
    await run(second, { sameName: 'update' });
    await run(second, { sameName: 'update' });
    const skills = [
      { skill: 'swimming', level: 1 },
      { skill: 'survival', level: 3 },
    ];
    expect(roster()[0]).toMatchObject({
      name: 'Éloi',
      role: 'Infirmier',
      notes: 'Boite\n\nMent',
      sheets: { sum: { scores: { agility: 50 }, skills } },
    });
  });
});

describe('an exported roster', () => {
  async function crowded() {
    const app = await start();
    const { call, run } = app;
    await run(sample('sigil-npcs.csv'));
    await run(sample('foundry-actor.json'));
    const { id } = await call('character.create', {
      name: '=HYPERLINK("x")',
      kind: 'template',
      ...{ role: "'=1", faction: '-', want: '@home', attitude: 'wary', dead: true, tags: ['a, b', 'c'] },
      notes: '- <script>alert(1)</script>\n  "quoted"; [link](javascript:alert(1))\n',
      sheet: {
        game: 'sum',
        scores: { strength: 0, empathy: 66 },
        wounds: { general: 2, fatigue: 0 },
        generalHealth: 9,
        talents: [{ name: 'Keen eye', score: 'perception', bonus: -5 }],
        weapons: [{ name: 'Gaff (long)', reach: 'melee', power: 2, dice: { defence: 1 }, worldId: 1 }],
        armour: [{ name: 'Coat', protection: 1 }],
        powers: [{ name: 'Dream', cost: 2, text: 'One, two' }],
        gear: [{ name: 'Rope', quantity: 2, description: 'Hemp, 10 m' }, { name: 'None' }],
        purse: [{ name: 'salt marks', quantity: 34, worldId: 1 }],
      },
    });
    await call('character.update', { id, sheet: { game: 'sigil', minor: 45, hitPoints: 10 } });
    await call('state.give', { characterIds: [id], ruleId: 'traumatised' });
    for (const name of ['Guard', 'Guard', 'Total', '# 7'])
      await call('character.create', { name, worldId: null });
    return app;
  }

  test.each([
    ['csv', 'en'],
    ['csv', 'fr'],
    ['json', 'en'],
  ] as const)('imports back equal from %s in %s', async (as, lang) => {
    const [from, to] = [await crowded(), await start()];
    const file = await from.save(as, lang);
    expect((await to.preview(file, { lang })).problems).toEqual([]);
    await to.run(file, { lang });
    expect(to.roster()).toEqual(from.roster());
  });

  test('is readable as CSV, and runs no formula', async () => {
    const csv = await (await crowded()).save('csv');
    expect(csv).toContain('"Combat 0, Combat (Brawling) 2"');
    expect(csv).toContain('"\'=HYPERLINK(""x"")"');
    expect(csv).not.toMatch(/(?:^|,)"?[=+@-]/m);
  });

  test('keeps portraits in JSON', async () => {
    const [from, to] = [await start(), await start()];
    const portrait = await from.call('picture.add', { base64: Buffer.from('GIF89a').toString('base64') });
    const { id } = await from.call('character.create', { name: 'Ida' });
    await from.call('character.update', { id, portrait });
    await to.run(await from.save('json'));
    expect(to.roster()).toMatchObject([{ portrait }]);
  });
});

test.each(['en', 'fr'] as const)(
  'every header of the blank spreadsheet is recognised, in %s',
  async (lang) => {
    const { save, preview } = await start();
    const blank = await save('blank', lang);
    const { layout, game } = await preview(blank + blank.replace(/[^,;]+/g, '1'));
    expect(game).toBe('sum');
    expect(layout?.columns.length).toBeGreaterThan(15);
    expect(layout?.columns.filter(({ target }) => target === 'keep')).toEqual([]);
  },
);

test('a long import reports its progress, and can be cancelled before it changes anything', async () => {
  const { run, call, pushes, roster } = await start();
  const file = `Name,Force\n${Array.from({ length: 2000 }, (_, index) => `Guard ${index},40`).join('\n')}`;
  const running = run(file);
  const reported = () => pushes.flatMap((push) => (push.type === 'progress' ? [push] : []));
  while (reported().length === 0) await new Promise(setImmediate);
  await call('job.cancel', { id: reported()[0]!.job });
  await expect(running).rejects.toThrow('operation.cancelled');
  expect(roster()).toEqual([]);
  expect(await run(file)).toMatchObject({ add: 2000 });
});

test('the preview of an update shows the figures that are then written', async () => {
  const { run, preview, roster } = await start();
  await run('Name,Role,STR,DEX,LOG,HP\nIda,Cook,40,50,60,17/33');
  const file = 'Name,STR,LOG\nida,70,65';
  const [shown] = (await preview(file, { sameName: 'update' })).characters;
  expect(shown).toMatchObject({ name: 'Ida', role: 'Cook', fate: 'update' });
  expect(shown?.figures.map(({ value }) => value)).toEqual(['70', '50', '65', '17/33']);
  await run(file, { sameName: 'update' });
  expect(roster()[0]?.sheets.sigil).toMatchObject({ hitPoints: 33, wounds: { general: 16 } });
});

test('the preview lists the columns that go to the notes, and offers each reading once', async () => {
  const { keptInNotes, layout } = await (await start()).preview('Name,Game,Wits,Empty\nIda,Sum,55,');
  expect(keptInNotes).toEqual(['Wits']);
  const ids = layout!.targets.map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
});
