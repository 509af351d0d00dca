import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hangUps } from '@shared/phones';
import { startApp, startWithCampaign } from '../../../../test/app';
import { loopback, openPage, startTable } from '../../../../test/phones';
import { scratchFolder } from '../../../../test/table';
import { addressesOf } from './addresses';

const v4 = (address: string, internal = false) => [{ address, family: 'IPv4' as const, internal }];

test('the room’s Wi-Fi is offered first, and this computer alone last', () => {
  const interfaces = {
    lo: v4(loopback, true),
    docker0: v4('172.17.0.1'),
    eth1: v4('203.0.113.9'),
    eth0: v4('10.0.0.4'),
    wlan0: [...v4('192.168.1.20'), { address: 'fe80::1', family: 'IPv6' as const, internal: false }],
  };
  expect(addressesOf(interfaces).map(({ adapter, kind }) => `${adapter} ${kind}`)).toEqual([
    'wlan0 local',
    'eth0 local',
    'docker0 virtual',
    'eth1 other',
    'lo self',
  ]);
});

test('the table is closed until it is opened on an address of this computer, and says when that is gone', async () => {
  const { call, refusal, workspace } = await startWithCampaign();
  expect(await call('phones.state')).toBeNull();
  workspace.surroundings.interfaces = () => ({});
  expect(await refusal('phones.open', { address: loopback })).toBe('phones.notOurs');
  workspace.surroundings.interfaces = () => ({ lo: v4(loopback, true) });
  await call('phones.open', { address: loopback, port: 0 });
  workspace.surroundings.interfaces = () => ({});
  workspace.phones.checkAddress();
  expect(await call('phones.state')).toMatchObject({ addressGone: true });
});

test('a seat is kept until next week, through a rename, even if the port has been taken', async () => {
  const { url, path, dataFolder, ids, nour, call, workspace } = await startTable('sum');
  await call('phones.close');
  expect(await nour.closed).toBe(hangUps.closed);
  await call('character.update', { id: ids.nour, name: 'Nour Belkacem' });
  workspace.quit();

  const next = startApp(dataFolder);
  await next.call('campaign.open', { path });
  expect(await next.call('phones.state')).toBeNull();
  expect(await next.call('phones.open', { address: loopback })).toEqual({ url });
  expect((await openPage(url, nour.cookie)).screen.sheet!.name).toBe('Nour Belkacem');

  await next.call('phones.close');
  const squatter = createServer().listen(Number(new URL(url).port), loopback);
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const { port } = squatter.address() as AddressInfo;
  expect(await next.refusal('phones.open', { address: loopback, port })).toBe('phones.cannotListen');
  const moved = await next.call('phones.open', { address: loopback });
  expect(await next.call('phones.state')).toMatchObject({ portMoved: true });
  expect((await openPage(moved.url, nour.cookie)).screen.sheet!.name).toBe('Nour Belkacem');
});

test('the dead keep their seat; the archived and the deleted get it back with an undo; a freed seat is gone', async () => {
  const { ids, nour, play } = await startTable('sum');
  await play('character.update', { id: ids.nour, dead: true });
  expect(nour.screen.sheet).toMatchObject({ dead: true, rollTicket: null });
  await play('history.undo', {});
  for (const lose of [
    () => play('character.update', { id: ids.nour, archived: true }),
    () => play('characters.delete', { ids: [ids.nour] }),
  ]) {
    const ticket = nour.screen.sheet!.rollTicket;
    await lose();
    expect(Object.keys(nour.screen)).toEqual(['lobby']);
    await play('history.undo', {});
    expect(await nour.act('seat.roll', ticket, { request: { score: 'strength' } })).toBe('seat.late');
  }
  await play('phones.free', (await play('phones.state'))!.seats[0]);
  expect(nour.screen.lobby).toMatchObject({ asking: null });
  await nour.send('table.ask', { name: 'Isaure', place: 1 });
  await play('phones.decline', nour.screen.lobby!.asking!);
  expect(nour.screen.lobby).toMatchObject({ declined: true });
});

test('an older copy keeps a seat only for the same character, and another campaign closes the table', async () => {
  const { path, add, sit, nour, play, call } = await startTable('sum');
  const older = join(scratchFolder(), 'Older.paravent');
  copyFileSync(path, older);
  const id = await add('Timéo', { kind: 'player' });
  const timeo = await sit('Timéo');
  await play('campaign.open', { path: older });
  expect(await add('Someone else', { kind: 'player' })).toBe(id);
  await play('phones.state');
  expect(nour.screen.sheet!.name).toBe('Nour');
  expect(Object.keys(timeo.screen)).toEqual(['lobby']);
  await call('campaign.create', { name: 'Other', game: 'sum', worldName: 'First' });
  expect(await nour.closed).toBe(hangUps.closed);
  expect(await call('phones.state')).toBeNull();
});

test('a player makes their character and spends their points only while the GM allows it', async () => {
  const { url, pages, play, settle } = await startTable('sum');
  await play('phones.allow', { creating: true });
  const page = await openPage(url);
  pages.push(page);
  await page.send('table.ask', { name: 'Timéo' });
  await play('phones.accept', page.screen.lobby!.asking!);
  const edit = (change: object) => page.act('seat.editSheet', page.screen.making!.edit, { change });
  expect(await edit({ what: 'score', score: 'strength', value: 55 })).toBeUndefined();
  expect(await edit({ what: 'add', list: 'weapons', name: 'Sabre 2' })).toBeUndefined();
  expect(await edit({ what: 'remove', list: 'weapons', index: 0, name: 'Pike' })).toBe('seat.late');
  await page.act('seat.describe', page.screen.making!.describe, {
    profile: { role: 'dowser', kind: 'npc', secrets: 'x' },
  });
  const { characterId } = (await play('phones.state'))!.seats[2];
  expect(await play('character.get', { id: characterId })).toMatchObject({
    ...{ kind: 'player', role: 'dowser', secrets: '' },
    sheet: { scores: { strength: 55 }, weapons: [{ name: 'Sabre', power: 2 }] },
  });
  const ticket = page.screen.making!.edit;
  await page.send('table.finishSheet');
  expect(
    await page.act('seat.editSheet', ticket, { change: { what: 'score', score: 'strength', value: 99 } }),
  ).toBe('seat.late');

  await play('ledger.award', {
    characterIds: [characterId],
    currency: 'experience',
    amount: 100,
    reason: 'For the betrayal to come',
  });
  expect(page.screen.ledger).toMatchObject({ experience: 100, purchases: null });
  expect(page.received.join()).not.toContain('betrayal');
  await play('phones.allow', { spending: true });
  const purchase = page.screen.ledger!.purchases![0];
  expect(await page.act('seat.spend', purchase.ticket, { price: 0 })).toBeUndefined();
  expect(await page.act('seat.spend', purchase.ticket)).toBe('seat.late');
  await settle();
  expect(page.screen.ledger!.experience).toBe(100 - purchase.price);
});

test('a player takes no name that the party knows, and learns of no other by trying it', async () => {
  const { url, ids, nour, add, play, rows } = await startTable('sum');
  const [met, unmet] = [await add('Vexin'), await add('Ondine')];
  await play('health.damage', { characterIds: [met], points: 1 });
  await play('note.create', { title: 'Plot', text: '[[Ondine]] lies.' });
  await play('phones.allow', { creating: true });
  await play('phones.allowEditing', { characterId: ids.nour, editing: true });
  const rename = (name: string) =>
    nour.act('seat.describe', nour.screen.making!.describe, { profile: { name } });
  expect([await rename('isaure'), await rename('Véxin')]).toEqual(['seat.nameTaken', 'seat.nameTaken']);
  expect([await rename('NOUR'), await rename('Ondine')]).toEqual([undefined, undefined]);
  expect(rows().note).toMatchObject([{ text: `[@Ondine](character:${unmet}) lies.` }]);
  const newcomer = await openPage(url);
  expect(await newcomer.send('table.ask', { name: 'Isaure' })).toMatchObject({ code: 'seat.nameTaken' });
});
