import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hangUps } from '@shared/phones';
import { api } from '@main/api';
import { seatOperations } from '@main/campaign/seats/operations';
import { get, loopback, newCookie, openPage, startTable } from '../../../../test/phones';
import { limits } from './limits';

test('every operation is tried from a seat, for its own character and for another’s', async () => {
  const { app, ids, nour, rows, refusal } = await startTable('sum');
  const seat = { characterId: ids.nour };
  const codeOf = async (name: string, input: object) => {
    const reply = await app.call(seat, name, input);
    return reply.ok ? 'done' : reply.problem.code;
  };
  const before = rows();
  const ticket = nour.screen.sheet!.rollTicket;
  const request = { score: 'strength' };
  for (const id of Object.values(ids)) {
    for (const name of [...Object.keys(api), 'display.view', 'round', 'toString'])
      expect(await codeOf(name, { id, characterId: id, characterIds: [id], ticket }), name).toBe(
        'operation.forbidden',
      );
  }
  for (const [name, { kind }] of Object.entries(seatOperations)) {
    expect(await codeOf(name, { characterId: ids.isaure, ticket, request }), name).toBe(
      'operation.forbidden',
    );
    expect(await codeOf(name, { characterId: ids.nour, request }), name).toBe(
      kind === 'query' ? 'done' : 'seat.late',
    );
    if (kind === 'command' && name !== 'seat.roll')
      expect(await codeOf(name, { ticket }), name).toBe('seat.late');
    expect(await refusal(name as never, { ...seat, request } as never), name).toBe('operation.forbidden');
    expect(await app.call('players', name, { ...seat, request })).toMatchObject({ ok: false });
  }
  expect(rows()).toEqual(before);
});

test('a roll is for one’s own sheet, with the app’s dice, whatever else is sent with it', async () => {
  const { ids, nour, isaure, call } = await startTable('sigil');
  const request = { score: 'logic', characterId: ids.isaure, boneFrom: ids.isaure, base: 99, recovery: true };
  expect(await isaure.act('seat.roll', nour.screen.sheet!.rollTicket, { request })).toBe('seat.late');
  expect(
    await nour.act('seat.roll', nour.screen.sheet!.rollTicket, { request, secret: true, preparing: true }),
  ).toBeUndefined();
  expect(await call('roll.latest')).toMatchObject({
    characterId: ids.nour,
    secret: false,
    part: null,
    outcome: { target: 50, edge: 'none' },
  });
});

test('a phone with no seat can only ask for one', async () => {
  const { url } = await startTable('sum');
  const page = await openPage(url);
  expect(Object.keys(page.screen)).toEqual(['lobby']);
  for (const name of ['seat.preview', 'roster.list', 'phones.accept', 'table.finishSheet'])
    expect(await page.act(name, null, { characterId: 1 })).toBe('operation.forbidden');
  expect(await page.act('table.ask', null, { name: 'Newcomer' })).toBe('seat.late');
});

test('the port answers only its own Host, Origin and code, and has no route to the GM’s page', async () => {
  const { url } = await startTable('sum');
  const { origin, port } = new URL(url);
  const status = async (...given: Parameters<typeof get>) => (await get(...given)).statusCode;
  expect(await status(url, { host: `elsewhere.test:${port}` })).toBe(403);
  expect(await status(url, { origin: 'http://elsewhere.test' })).toBe(403);
  for (const path of ['/', '/zzzzzz/', `/${'0'.repeat(32)}/api/roster.list`])
    expect(await status(origin + path)).toBe(403);
  expect(await status(`${url}api/roster.list`, {}, 'POST')).toBe(403);
  for (const path of ['index.html', 'players.html', 'assets/..%2Findex.html', 'files/1'])
    expect(await status(url + path)).toBe(404);
  const upgrade = { connection: 'upgrade', upgrade: 'websocket', cookie: await newCookie(url) };
  expect(await status(`${url}socket`, { ...upgrade, origin: 'http://elsewhere.test' })).toBe(403);
  expect(await (await openPage(url, 'other=1')).closed).toBe(hangUps.noCookie);
});

test('a message that is too long, no call, or one of a flood is refused, and the other phones play on', async () => {
  const { url, nour, isaure } = await startTable('sum');
  const [long, garbled] = [await openPage(url), await openPage(url)];
  long.socket.send('x'.repeat(limits.message + 1));
  garbled.socket.send('{');
  expect([await long.closed, await garbled.closed]).toEqual([1009, hangUps.notACall]);
  const { keptOut } = limits;
  onTestFinished(() => void Object.assign(limits, { keptOut }));
  for (let call = 0; call < 500; call++) void nour.send('seat.preview', { request: { score: 'strength' } });
  expect(await nour.closed).toBe(hangUps.flooded);
  expect(nour.received.join()).toContain('Too many taps at once');
  expect(await (await openPage(url, nour.cookie)).closed).toBe(hangUps.flooded);
  expect(
    await isaure.act('seat.roll', isaure.screen.sheet!.rollTicket, { request: { score: 'strength' } }),
  ).toBeUndefined();

  limits.keptOut = 0;
  for (let call = 0; call < 500; call++) void isaure.send('seat.preview');
  await isaure.closed;
  expect((await openPage(url, isaure.cookie)).screen.sheet!.name).toBe('Isaure');
});

test('strangers fill neither the GM’s screen nor the seats’ room', async () => {
  const { url, nour, call } = await startTable('sum');
  const codes = [];
  for (let count = 0; count < limits.pagesWithoutSeat; count++)
    codes.push(await (await openPage(url)).act('table.ask', null, { name: 'Nour', place: 0 }));
  expect(codes.at(-1)).toBe('seat.queueFull');
  expect((await call('phones.state'))!.requests).toHaveLength(12);
  expect(await (await openPage(url)).closed).toBe(hangUps.full);
  for (let count = 0; count < limits.pagesOfOnePhone; count++)
    expect((await openPage(url, nour.cookie)).screen.sheet!.name).toBe('Nour');
  expect(await nour.closed).toBe(hangUps.replaced);
});

test('one address has only so many connections and sockets, and the seated play on', async () => {
  const { url, nour } = await startTable('sum');
  const statuses = await Promise.all(
    Array.from({ length: limits.sockets.burst + 20 }, async () => {
      const upgrade = { connection: 'upgrade', upgrade: 'websocket' };
      return (await get(`${url}nothing`, upgrade)).statusCode;
    }),
  );
  expect(new Set(statuses)).toEqual(new Set([403, 429]));

  const idle = Array.from({ length: limits.connectionsOfOneAddress }, () =>
    connect(Number(new URL(url).port), loopback).on('error', () => undefined),
  );
  onTestFinished(() => idle.forEach((socket) => socket.destroy()));
  await Promise.any(idle.map((socket) => once(socket.resume(), 'close')));
  expect(await nour.act('seat.whisper', nour.screen.whispers!.ticket, { text: 'Here' })).toBeUndefined();
  idle.forEach((socket) => socket.destroy());
  await vi.waitFor(() => newCookie(url), 5000);
});

test('a picture goes only to a seat that was given it', async () => {
  const { url, ids, nour, isaure, play } = await startTable('sum');
  const hash = await play('picture.add', { base64: btoa('GIF89a') });
  const { id } = await play('library.add', { name: 'Map.gif', hash });
  const statuses = () =>
    Promise.all(
      [nour.cookie, isaure.cookie, ''].map(
        async (cookie) => (await get(`${url}pictures/${hash}`, { cookie })).statusCode,
      ),
    );
  await play('display.show', { kind: 'picture', id, framing: { x: 0, y: 0, width: 0.5, height: 1 } });
  expect(await statuses()).toEqual([404, 404, 404]);
  const given = await play('handout.give', { subject: { kind: 'picture', id }, characterId: ids.nour });
  expect(await statuses()).toEqual([200, 404, 404]);
  await play('handout.takeBack', { id: given });
  expect(await statuses()).toEqual([404, 404, 404]);
});

test('what is secret sends a phone not one byte, and changes no odds', async () => {
  const { ids, add, nour, isaure, play, settle } = await startTable('sum');
  const foe = await add('Vexin');
  await play('fight.addParty', {});
  await play('fight.add', { characterId: foe });
  await play('fight.rollInitiative', { who: 'everyone' });
  expect(nour.screen.prompt).toMatchObject({
    kind: 'declare',
    targets: [{ name: 'Vexin' }, { name: 'Isaure' }],
  });
  const preview = () => nour.send('seat.preview', { request: { score: 'reasoning' } });
  const odds = await preview();
  const heard = nour.received.length;

  const [lurker] = await play('fight.add', { characterId: await add('Lurker'), hidden: true });
  await play('combatant.initiative', { id: lurker, total: 0 });
  await play('state.give', { characterIds: [ids.nour], ruleId: 'focused', secret: true });
  await play('character.update', { id: ids.nour, secrets: 'Is a changeling' });
  await play('sheet.addLine', { id: foe, game: 'sum', list: 'armour', line: { name: 'Plate 4' } });
  await play('sheet.set', { id: foe, game: 'sum', path: ['scores', 'agility'], value: 99 });
  await play('test.roll', { request: { characterId: ids.nour, score: 'perception' }, secret: true });
  await play('whisper.send', { characterId: ids.isaure, text: 'Nour lies' });
  await isaure.act('seat.whisper', isaure.screen.whispers!.ticket, { text: 'I knew it' });
  await settle();

  expect(nour.received.slice(heard)).toEqual([]);
  expect(await preview()).toEqual(odds);
  expect(isaure.screen.whispers!.lines).toEqual([
    { text: 'Nour lies', fromPlayer: false },
    { text: 'I knew it', fromPlayer: true },
  ]);
  const probe = await nour.send('seat.declare', {
    ticket: (nour.screen.prompt as { ticket: string }).ticket,
    targetId: lurker,
  });
  expect(probe).toEqual(
    await nour.send('seat.declare', {
      ticket: (nour.screen.prompt as { ticket: string }).ticket,
      targetId: 999,
    }),
  );
});

test('a token is in neither the campaign, nor its archive, nor the book of seats', async () => {
  const { path, dataFolder, nour, call, downloaded } = await startTable('sum');
  await nour.act('seat.roll', nour.screen.sheet!.rollTicket, { request: { score: 'strength' } });
  await call('export.save', { scope: { kind: 'campaign' }, lang: 'en', format: 'json' });
  const book = readFileSync(join(dataFolder, 'phones.json'), 'utf8');
  const token = nour.cookie.split('=')[1];
  expect(book).not.toContain(token);
  for (const bytes of [readFileSync(path), Buffer.from(await downloaded())])
    for (const secret of [token, JSON.parse(book).seats[0].phone]) expect(bytes.includes(secret)).toBe(false);
});
