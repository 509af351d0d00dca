import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { rebuild } from '@main/storage/backups/commit-log';
import { standIn, type CampaignFile, type Commit } from '@main/storage/campaign-file';
import { startApp, startWithCampaign } from '../../../../test/app';
import { newTable } from '../../../../test/table';
import { dispatch, realChance } from '../dispatch';
import { isCurrent } from '../word-index/indexing';
import { worlds } from '../worlds/worlds';
import { searchOperations } from './operations';
import { search } from './search';

const found = ({ db }: CampaignFile, typed: string) => search(db, typed, 20).hits.map(({ name }) => name);

/** As a Paravent with another registry would leave it. */
function outdate(path: string) {
  new Database(path)
    .exec("UPDATE search_recipe SET digest = 'other'; INSERT INTO search (search) VALUES ('delete-all')")
    .close();
}

async function withHeron() {
  const gm = await startWithCampaign();
  await gm.call('character.create', { name: 'Heron' });
  return gm;
}

test('a campaign of the first format is indexed as it opens, and not at the next opening', async () => {
  const gm = startApp();
  const path = join(gm.dataFolder, 'Sample.paravent');
  copyFileSync('test/formats/1.paravent', path);
  await gm.call('campaign.open', { path });
  expect(isCurrent(gm.workspace.campaign.db)).toBe(true);
  const findings = await gm.call('search.find', { typed: 'sorbier' });
  expect(findings.hits[0].name).toBe('Mère Sorbier');
  expect(findings.entries).not.toEqual([]);

  gm.workspace.quit();
  const bytes = readFileSync(path);
  await gm.call('campaign.open', { path });
  expect(await gm.call('search.find', { typed: 'sorbier' })).toEqual(findings);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('an index that another Paravent made its own way is not fought over, until a command', async () => {
  const gm = await withHeron();
  outdate(gm.path);
  const bytes = readFileSync(gm.path);
  gm.workspace.openCampaign.reopen();
  expect(found(gm.workspace.campaign, 'heron')).toEqual(['Heron']);
  expect(readFileSync(gm.path).equals(bytes)).toBe(true);

  await gm.call('note.create', { title: 'Heron’s debt' });
  gm.workspace.openCampaign.reopen();
  expect(isCurrent(gm.workspace.campaign.db)).toBe(true);
  expect(found(gm.workspace.campaign, 'heron')).toEqual(['Heron', 'Heron’s debt']);
});

test('a read-only stand-in can be searched, though its index is outdated', async () => {
  const gm = await withHeron();
  const copy = gm.elsewhere();
  copyFileSync(gm.path, copy);
  outdate(copy);
  const file = standIn(gm.path, copy, { code: 'file.readOnly', details: { path: copy } });
  onTestFinished(() => file.close());
  expect(found(file, 'heron')).toEqual(['Heron']);
});

test('commands that are replayed on a backup bring their words', () => {
  const { file, play, add } = newTable('sum');
  const id = add('Heron');
  const backup = file.snapshot();
  const commits: Commit[] = [];
  file.onCommit = (commit) => commits.push(commit);
  play('character.update', { id, name: 'Egret' });
  const rescued = standIn(
    ':memory:',
    rebuild(() => backup, commits, file.revision),
    { code: 'file.readOnly' },
  );
  expect(isCurrent(rescued.db)).toBe(true);
  expect([found(rescued, 'heron'), found(rescued, 'egret')]).toEqual([[], ['Egret']]);
});

test('a write that was given no registry leaves the index marked as outdated', async () => {
  const gm = await withHeron();
  gm.workspace.openCampaign.reopen();
  const file = gm.workspace.campaign;
  file.write(null, new Date(), () => worlds.insert(file.db, { name: 'Heronry', game: 'sum' }));
  expect(found(file, 'heronry')).toEqual(['Heronry']);
});

test('a search is outdated by a change of words, and a change of figures indexes nothing', () => {
  const { file, play, add } = newTable('sum');
  const id = add('Mara');
  const { parts } = dispatch(file, realChance, searchOperations['search.find'], { typed: 'heron' });
  const outdated = () => parts.some((part) => file.db.writes.has(part));
  play('character.update', { id, sheet: { game: 'sum', scores: { strength: 61 } } });
  expect(outdated()).toBe(false);
  play('character.update', { id, role: 'Heron keeper' });
  expect(outdated()).toBe(true);
  play('journal.write', { text: 'A heron.' });
  expect(outdated()).toBe(true);
});
