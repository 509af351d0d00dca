import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { clearHistory } from '@main/storage/undo/history';
import { startWithCampaign } from '../../../test/app';

afterEach(() => {
  vi.useRealTimers();
});

async function start() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const gm = await startWithCampaign();
  const { id } = await gm.call('character.create', { name: 'Mara' });
  const upload = (size = 100) =>
    gm.call('picture.add', {
      base64: Buffer.concat([Buffer.from('GIF89a'), randomBytes(size)]).toString('base64'),
    });
  return {
    ...gm,
    upload,
    async portray(size?: number) {
      const portrait = await upload(size);
      await gm.call('character.update', { id, portrait });
      await gm.write('Ends the step');
      return portrait;
    },
    forgetHistory() {
      const { campaign } = gm.workspace;
      campaign.write(null, new Date(), () => clearHistory(campaign.db));
    },
    async reopen() {
      await gm.call('campaign.close');
      await gm.call('campaign.open', { path: gm.path });
    },
    async awaitBackup() {
      const backUp = vi.spyOn(gm.workspace.openCampaign, 'backUp');
      await vi.advanceTimersByTimeAsync(3000);
      await backUp.mock.results[0].value;
    },
    stored: () =>
      new Set(
        gm.workspace.campaign.db.all<{ hash: string }>('SELECT hash FROM picture').map(({ hash }) => hash),
      ),
  };
}

test('closing reclaims the pictures that neither the campaign, the display, an undo nor a redo needs', async () => {
  const gm = await start();
  await gm.portray();
  const undoable = await gm.portray();
  gm.forgetHistory();
  const [current, redoable] = [await gm.portray(), await gm.portray()];
  for (let step = 0; step < 2; step++) await gm.call('history.undo');
  const shown = await gm.upload();
  await gm.call('display.showPicture', { hash: shown });
  await gm.upload();

  await gm.reopen();
  expect(gm.stored()).toEqual(new Set([undoable, current, redoable, shown]));
  await gm.call('history.redo');
  expect(gm.rows().character).toMatchObject([{ portrait: redoable }]);
  await gm.call('history.jump', { id: null });
  expect(gm.rows().character).toMatchObject([{ portrait: undoable }]);
});

test('the file shrinks by what was reclaimed', async () => {
  const gm = await start();
  const empty = statSync(gm.path).size;
  for (let count = 0; count < 5; count++) await gm.portray(1e6);
  gm.forgetHistory();
  const rows = gm.rows();
  await gm.reopen();
  expect(statSync(gm.path).size - empty).toBeLessThan(1.1e6);
  expect(gm.rows()).toEqual(rows);
  expect(await gm.call('search.find', { typed: 'Mara' })).not.toEqual([]);
});

test('during play, a picture that a form still holds is spared, even after going on in a copy', async () => {
  const gm = await start();
  await gm.portray();
  const current = await gm.portray();
  await gm.reopen();
  gm.forgetHistory();
  const held = await gm.upload();
  await gm.call('file.goOnInCopy', { path: gm.elsewhere() });
  await gm.awaitBackup();
  expect(gm.stored()).toEqual(new Set([current, held]));
});
