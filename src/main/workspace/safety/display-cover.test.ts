import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startApp, startWithCampaign } from '../../../../test/app';

type Gm = Awaited<ReturnType<typeof startWithCampaign>>;

async function playersSee({ app }: Pick<Gm, 'app'>) {
  return (await app.call('players', 'display.view', {})).value.view;
}

/** With a note on the display, in the campaign, in a backup and in a copy. */
async function showingNote() {
  const gm = await startWithCampaign();
  const { id } = await gm.call('note.create', { text: 'The miller lies', secret: false });
  await gm.call('display.show', { kind: 'note', id });
  await gm.call('backup.make');
  const [backup] = (await gm.call('backup.list')).backups;
  const copy = `${gm.path}.older`;
  copyFileSync(gm.path, copy);
  await gm.write('Later');
  return { gm, id, backup, copy };
}

const ways: Record<string, (scene: Awaited<ReturnType<typeof showingNote>>) => Promise<unknown>> = {
  'a restore': ({ gm, backup }) => gm.call('backup.restore', backup),
  'a backup opened as a copy': ({ gm, backup }) => gm.call('backup.openCopy', backup),
  async 'the other version'({ gm, copy }) {
    writeFileSync(gm.path, readFileSync(copy));
    await gm.call('file.settle', { version: 'theirs' });
  },
  async 'our version put back'({ gm, copy }) {
    writeFileSync(gm.path, readFileSync(copy));
    await gm.call('file.settle', { version: 'ours' });
  },
  'going on in a copy': ({ gm }) => gm.call('file.goOnInCopy', { path: gm.elsewhere() }),
};

describe.each(Object.entries(ways))('%s', (_, go) => {
  test('leaves a blank display blank, also at the next start', async () => {
    const scene = await showingNote();
    const { gm } = scene;
    await gm.call('display.blank', { blank: true });
    await go(scene);
    expect(await playersSee(gm)).toBeNull();
    gm.workspace.quit();
    const next = startApp(gm.dataFolder);
    next.workspace.resume();
    expect(await next.call('display.state')).toMatchObject({ blank: true });
  });

  test.each([
    ['taken down', 'display.clear', {}],
    ['made secret', 'note.update', { secret: true }],
    ['reworded', 'note.update', { text: 'Nothing to see' }],
  ] as const)('does not bring back a handout that was %s', async (_, name, input) => {
    const scene = await showingNote();
    await scene.gm.call(name, { id: scene.id, ...input });
    await go(scene);
    const view = await playersSee(scene.gm);
    expect(view.world.name).toBe('First');
    expect(JSON.stringify(view)).not.toContain('miller');
  });

  test('leaves up a handout that is up', async () => {
    const scene = await showingNote();
    await go(scene);
    expect((await playersSee(scene.gm)).handout.text).toContain('miller');
  });
});

describe('while the file cannot be written to', () => {
  async function blankedAnyway(trouble: 'replaced' | 'readOnly') {
    const scene = await showingNote();
    const { gm, copy } = scene;
    if (trouble === 'replaced') writeFileSync(gm.path, readFileSync(copy));
    else gm.workspace.campaign.db.connection.pragma('query_only = ON');
    await gm.call('display.blank', { blank: true });
    expect(await gm.trouble()).toBe(`file.${trouble}`);
    expect(await playersSee(gm)).toBeNull();
    expect(await gm.call('display.state')).toMatchObject({ blank: true });
    return scene;
  }

  const mend = (gm: Gm) => gm.workspace.campaign.db.connection.pragma('query_only = OFF');

  test.each<['replaced' | 'readOnly', string, (gm: Gm) => unknown]>([
    ['replaced', 'our version', (gm) => gm.call('file.settle', { version: 'ours' })],
    ['replaced', 'the other version', (gm) => gm.call('file.settle', { version: 'theirs' })],
    ['replaced', 'a copy', (gm) => gm.call('file.goOnInCopy', { path: gm.elsewhere() })],
    ['readOnly', 'another try', (gm) => gm.call('file.retry')],
    ['readOnly', 'quitting', mend],
  ])('a blank made while it is %s is stored with %s', async (trouble, _, go) => {
    const { gm } = await blankedAnyway(trouble);
    await go(gm);
    expect(await playersSee(gm)).toBeNull();
    gm.workspace.quit();
    const next = startApp(gm.dataFolder);
    next.workspace.resume();
    expect(await next.call('display.state')).toMatchObject({ blank: true });
  });

  test('such a blank can be taken back, but not by a handout that is refused', async () => {
    const { gm, id } = await blankedAnyway('replaced');
    expect(await gm.refusal('display.show', { kind: 'note', id })).toBe('file.replaced');
    expect(await playersSee(gm)).toBeNull();
    await gm.call('display.blank', { blank: false });
    expect((await playersSee(gm)).handout.text).toContain('miller');
  });

  test('such a blank does not hide what is shown once the file is back', async () => {
    const { gm, id } = await blankedAnyway('readOnly');
    mend(gm);
    await gm.call('display.show', { kind: 'note', id });
    expect(await gm.call('display.state')).toMatchObject({ blank: false, showing: true });
  });
});

test('reverting a restore does not un-blank the display', async () => {
  const { gm, backup } = await showingNote();
  await gm.call('backup.restore', backup);
  await gm.call('display.blank', { blank: true });
  await gm.call('backup.endRestore', { revert: true });
  expect(await playersSee(gm)).toBeNull();
});

test('a campaign recovered from a backup starts blank, with no handout', async () => {
  const { gm } = await showingNote();
  gm.workspace.quit();
  writeFileSync(gm.path, 'Rubbish');
  await gm.call('backup.recover', { path: gm.path });
  expect(await gm.call('display.state')).toMatchObject({ blank: true, showing: false });
});

test('once our version is lost, the players are not shown the one that overwrote it', async () => {
  const gm = await startWithCampaign();
  writeFileSync(join(gm.dataFolder, 'backups'), 'in the way');
  const older = readFileSync(gm.path);
  await gm.call('display.blank', { blank: true });
  writeFileSync(gm.path, older);
  expect((await gm.call('file.status')).trouble).toMatchObject({ intact: false });
  expect(await playersSee(gm)).toBeNull();
  await gm.call('file.settle', { version: 'theirs' });
  expect(await playersSee(gm)).toBeNull();
});
