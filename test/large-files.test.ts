import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refuse } from '@shared/problems';
import { characters } from '@main/campaign/roster/characters';
import { streamWhole } from '@main/storage/whole-file';
import { makeExport } from '@main/transfer/export/make-export';
import { rowsAt, startApp, startWithCampaign } from './app';
import { pictureOf, playedCampaign, readingOf, requestOf } from './exports';
import { scratchFolder } from './table';

type Gm = ReturnType<typeof startApp>;

const everything = { scope: { kind: 'campaign' }, lang: 'en' } as const;

/** Once in base64, they are past the limit of other imports, and past what a spool holds in memory. */
const portraits = ['a', 'b', 'c'].map((letter) => pictureOf(letter.repeat(6 * 2 ** 20)));

async function withPortraits() {
  const gm = await startWithCampaign();
  for (const [index, base64] of portraits.entries()) {
    const { id } = await gm.call('character.create', { name: `Guard ${index}` });
    await gm.call('character.update', { id, portrait: await gm.call('picture.add', { base64 }) });
  }
  return gm;
}

async function send(gm: Gm, bytes: Buffer) {
  const upload = await gm.call('upload.begin');
  for (let start = 0; start < bytes.length; start += 3_000_000)
    await gm.call('upload.add', { upload, base64: bytes.toString('base64', start, start + 3_000_000) });
  return upload;
}

const picturesOf = (gm: Gm) => gm.workspace.campaign.db.all('SELECT hash FROM picture ORDER BY hash');

test('an archive that is sent in pieces comes back with its pictures', async () => {
  const [from, to] = [await withPortraits(), startApp()];
  await from.call('export.save', { ...everything, format: 'json' });
  const upload = await send(to, await from.downloaded());
  expect(rowsAt(await to.call('campaign.importArchive', { upload }))).toEqual(from.rows());
  expect(picturesOf(to)).toEqual(picturesOf(from));
  await to.call('upload.drop', { upload });
  expect(await to.refusal('campaign.importArchive', { upload })).toBe('upload.gone');
  expect(await to.refusal('campaign.importArchive', {})).toBe('input.required');
});

test('a roster that its portraits make large imports as one undo step, less those who are skipped', async () => {
  const [from, to] = [await withPortraits(), await startWithCampaign()];
  const roster = (gm: Gm) => characters.where(gm.workspace.campaign.db, 'TRUE ORDER BY id');
  await to.call('character.create', { name: 'Guard 0' });
  const before = roster(to);
  await from.call('import.saveRoster', { as: 'json', lang: 'en' });
  const file = await from.downloaded();
  const input = { upload: await send(to, file), lang: 'en' } as const;

  expect(await to.call('import.preview', input)).toMatchObject({ total: 3, namesakes: 1, problems: [] });
  expect(picturesOf(to)).toEqual([]);
  expect(await to.call('import.run', input)).toEqual({ add: 2, skip: 1, update: 0 });
  expect(roster(to)).toEqual([...before, ...roster(from).slice(1)]);
  expect(picturesOf(to)).toHaveLength(2);
  await to.call('history.undo');
  expect(roster(to)).toEqual(before);

  const cut = await send(to, file.subarray(0, -100));
  expect(await to.refusal('import.run', { upload: cut, lang: 'en' })).toBe('import.badJson');
});

test('a web page holds every picture, its preview does not, and a PDF states its limit', async () => {
  const gm = await withPortraits();
  for (const format of ['html', 'json'] as const) {
    const request = { ...everything, format, storyOnly: true };
    await gm.call('export.save', request);
    const text = (await gm.downloaded()).toString();
    expect(portraits.map((base64) => text.includes(`"data:image/gif;base64,${base64}"`))).toEqual([
      true,
      true,
      true,
    ]);
    const preview = await gm.call('export.preview', request);
    expect(preview.whole).toBe(false);
    expect(JSON.stringify(preview).length).toBeLessThan(2 ** 20);
  }
  const { portrait } = characters.get(gm.workspace.campaign.db, 1);
  for (let copy = 0; copy < 14; copy++) {
    const { id } = await gm.call('character.create', { name: 'Double' });
    await gm.call('character.update', { id, portrait });
  }
  expect(await gm.refusal('export.save', { ...everything, format: 'pdf' })).toBe('export.tooBigToPrint');
});

test('an export that is cancelled on its way to the disk leaves the earlier file, and no other', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'Campaign.json');
  writeFileSync(path, 'earlier');
  const progress = async (done: number) => (done > 5 ? refuse('operation.cancelled') : undefined);
  const { bytes } = await makeExport(
    { ...readingOf(playedCampaign()), progress },
    requestOf({ format: 'json' }),
  );
  await expect(streamWhole(path, bytes)).rejects.toMatchObject({ problem: { code: 'operation.cancelled' } });
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['Campaign.json'], 'earlier']);
});
