import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import type { Reply } from '@shared/bridge';
import { exportFormats, type Scope } from '@shared/files/exports';
import { langs } from '@shared/language/lang';
import { playSecretEvening, type GmCall } from '../../test/secret-evening';
import { rowsOf, scratchFolder } from '../../test/table';
import { api, type Input } from './api';
import { startBrowserServer } from './browser/server';

/** The real server, and a players' window that keeps every byte that it is sent. */
async function twoWindows() {
  const { app, url, close } = await startBrowserServer({ port: 0, dataFolder: scratchFolder() });
  onTestFinished(close);

  const quietly: GmCall = async (name, input) => {
    const reply = await app.call('gm', name, input);
    if (!reply.ok) throw new Error(`${name}: ${JSON.stringify(reply.problem)}`);
    return reply.value as never;
  };
  const playersUrl = new URL((await quietly('display.open', {}))!, url);
  const socket = new WebSocket(new URL('socket', playersUrl));
  await once(socket, 'open');

  const received: string[] = [];
  const pictures: string[] = [];
  const waiting = new Map<number, (reply: Reply) => void>();
  socket.on('message', (data) => {
    for (const message of JSON.parse(String(data))) {
      received.push(JSON.stringify(message));
      waiting.get(message.id)?.(message.reply);
    }
  });

  function ask(name: string, input = {}) {
    const id = waiting.size;
    socket.send(JSON.stringify({ id, name, input }));
    return new Promise<Reply>((resolve) => waiting.set(id, resolve));
  }

  /** After each of the GM's gestures, the window asks for its view and for every picture in the campaign. */
  const gm: GmCall = async (name, input) => {
    const value = await quietly(name, input);
    await ask('display.view');
    for (const hash of pictures) received.push(await textAt(`pictures/${hash}`, playersUrl));
    return value;
  };

  async function exported(request: Input<'export.save'>) {
    const delivery = await quietly('export.save', request);
    if (!('url' in delivery)) throw new Error('A browser is given a URL');
    return [
      JSON.stringify(delivery),
      await textAt(delivery.url, url),
      JSON.stringify(await quietly('export.preview', request)),
    ].join('\n');
  }

  const pushes = () => received.filter((message) => message.startsWith('{"push"')).length;
  return { app, url, gm, ask, exported, received, pushes, onPicture: (hash: string) => pictures.push(hash) };
}

async function textAt(path: string, base: string | URL) {
  return (await fetch(new URL(path, base))).text();
}

function markersIn(text: string, markers: string[]) {
  const lower = text.toLowerCase();
  return markers.filter((marker) => lower.includes(marker.toLowerCase()));
}

test('no secret reaches the players’ window', { timeout: 60_000 }, async () => {
  const { url, gm, exported, received, pushes, onPicture } = await twoWindows();
  const { secrets, secretPictures, finish } = await playSecretEvening(gm, onPicture);
  await finish();

  const sent = received.join('\n');
  expect(markersIn(sent, [...secrets, ...secretPictures.map(({ content }) => content)])).toEqual([]);
  expect(
    markersIn(
      sent,
      secretPictures.map(({ hash }) => hash),
    ),
  ).toEqual([]);

  // The controls: the window was listening, and every marker was really there for the GM.
  const shown = [
    'world',
    'view',
    'mara',
    'ondine',
    'portrait',
    'purpose',
    'task',
    'clue',
    'fight',
    'note',
    'line',
    'next',
    'map',
    'seal',
    'pin',
  ];
  expect(shown.filter((what) => !sent.includes(`PUBLIC${what}`))).toEqual([]);
  expect(pushes()).toBeGreaterThan(10);
  const whole = await exported({ scope: { kind: 'campaign' }, format: 'json', lang: 'en' });
  expect(markersIn(whole, secrets)).toEqual(secrets);
  for (const { hash } of secretPictures) expect(await textAt(`pictures/${hash}`, url)).toContain('SECRET');
});

test('no secret is in any players’ export, during the fight or after it', { timeout: 60_000 }, async () => {
  const { gm, exported } = await twoWindows();
  const { secrets, secretPictures, sessionId, stayId, finish } = await playSecretEvening(gm, () => null);
  const markers = [...secrets, ...secretPictures.flatMap(({ hash, base64 }) => [hash, base64])];
  const scopes: Scope[] = [
    { kind: 'campaign' },
    { kind: 'stay', id: stayId },
    { kind: 'session', id: sessionId },
  ];
  const requests = scopes.flatMap((scope) =>
    exportFormats.flatMap((format) =>
      langs.map((lang) => ({ scope, format, lang, storyOnly: scope.kind === 'stay' && lang === 'fr' })),
    ),
  );

  async function leaks() {
    const found = new Set<string>();
    for (const request of requests) {
      const text = await exported({ ...request, players: true });
      expect(text).toContain('PUBLIC');
      for (const marker of markersIn(text, markers)) found.add(`${marker} in ${request.format}`);
    }
    return [...found];
  }

  expect.soft(await leaks()).toEqual([]);
  await finish();
  expect.soft(await leaks()).toEqual([]);

  for (const format of exportFormats) {
    const own = await exported({ scope: { kind: 'campaign' }, format, lang: 'en', players: false });
    expect(own, format).toContain('SECRETrollPurpose');
  }
});

test('a secret gesture sends the players’ window nothing at all', async () => {
  const { gm, ask, pushes } = await twoWindows();
  await gm('campaign.create', { name: 'Test', game: 'sum', worldName: 'First' });
  await ask('display.view');
  const before = pushes();
  await gm('test.roll', { request: { base: 50 }, secret: true });
  await gm('journal.write', { text: 'The eel follows.', secret: true });
  await gm('task.create', { kind: 'clock', name: 'The flood', goal: 4, secret: true });
  await ask('display.view');
  expect(pushes()).toBe(before);
  await gm('test.roll', { request: { base: 50 } });
  await ask('display.view');
  expect(pushes()).toBe(before + 1);
});

test('every operation but the display’s own is refused to the players’ window', async () => {
  const { app, gm, ask } = await twoWindows();
  await gm('campaign.create', { name: 'Test', game: 'sum', worldName: 'First' });
  const before = rowsOf(app.workspace.campaign);
  for (const name of Object.keys(api)) {
    expect(await ask(name), name).toEqual({ ok: false, problem: { code: 'operation.forbidden' } });
  }
  expect(rowsOf(app.workspace.campaign)).toEqual(before);
  expect(await ask('display.view')).toMatchObject({
    ok: true,
    value: { view: { world: { name: 'First' } } },
  });
});
