import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { fileAt, serveSite } from '@main/site';
import { scratchFolder } from '../../../test/table';
import { largestMessage, startBrowserServer } from './server';

async function start() {
  const server = await startBrowserServer({ port: 0, dataFolder: scratchFolder() });
  onTestFinished(server.close);
  const { port, pathname: gm, origin } = new URL(server.url);

  /** Not `fetch`, which would tidy the path and set Host itself. */
  async function ask(target: string, headers: OutgoingHttpHeaders = {}, body?: string) {
    const method = body === undefined ? 'GET' : 'POST';
    const sent = request({ host: '127.0.0.1', port, path: target, method, headers, agent: false }).end(body);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return { status: response.statusCode, body: await text(response) };
  }

  const call = async (base: string, name: string, input = {}) =>
    JSON.parse((await ask(`${base}api/${name}`, {}, JSON.stringify(input))).body);

  function connect(base: string, options = {}) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${base}socket`, options);
    return once(socket, 'open').then(() => socket);
  }

  const players: string = (await call(gm, 'display.open')).value;
  return { ...server, port, origin, gm, players, ask, call, connect };
}

const creation = JSON.stringify({ name: 'Test', game: 'sum', worldName: 'First' });

test('answers its own page, by either name of the loopback address', async () => {
  const { ask, gm, port, connect, origin } = await start();
  for (const host of [`127.0.0.1:${port}`, `localhost:${port}`]) {
    expect((await ask(`${gm}api/workspace.get`, { host, origin: `http://${host}` }, '')).status).toBe(200);
  }
  const socket = await connect(gm, { origin });
  socket.send(JSON.stringify({ id: 7, name: 'workspace.get', input: {} }));
  expect(JSON.parse(String(await once(socket, 'message').then(([data]) => data)))[0]).toMatchObject({
    id: 7,
    reply: { ok: true },
  });
});

describe('refuses', () => {
  test('a missing or wrong token', async () => {
    const { ask, gm, app, connect } = await start();
    for (const base of ['/', `/${'0'.repeat(32)}/`, `${gm.slice(0, -2)}/`, `${gm.slice(0, -1)}0/`]) {
      expect((await ask(base)).status).toBe(403);
      expect((await ask(`${base}api/campaign.create`, {}, creation)).status).toBe(403);
      await expect(connect(base)).rejects.toThrow('403');
    }
    expect(app.workspace.file).toBeNull();
  });

  test.each([
    { host: 'rebound.example' },
    { host: '127.0.0.1:1' },
    { origin: 'http://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ])('the header %o, even with the token', async (headers) => {
    const { ask, gm, app, connect } = await start();
    expect((await ask(`${gm}api/campaign.create`, headers, creation)).status).toBe(403);
    await expect(connect(gm, { headers })).rejects.toThrow('403');
    expect(app.workspace.file).toBeNull();
  });

  test('an oversized body, without waiting for it', async () => {
    const { ask, gm } = await start();
    expect((await ask(`${gm}api/workspace.get`, { 'content-length': largestMessage + 1 }, '{')).status).toBe(
      413,
    );
  });

  test('what is not a call, and goes on serving', async () => {
    const { ask, call, gm, connect } = await start();
    expect((await ask(`${gm}api/workspace.get`, {}, '{oops')).status).toBe(400);
    const socket = await connect(gm);
    socket.send('oops');
    expect((await once(socket, 'close'))[0]).toBe(1007);
    expect((await call(gm, 'constructor')).problem.code).toBe('operation.unknown');
  });

  test('the players’ token anything but their own view', async () => {
    const { ask, call, gm, players } = await start();
    await ask(`${gm}api/campaign.create`, {}, creation);
    const { url } = (await call(gm, 'file.saveCopy')).value;
    expect((await ask(gm + url)).status).toBe(200);
    expect((await ask(players + url)).status).toBe(404);
    expect((await call(players, 'display.view')).ok).toBe(true);
    for (const name of ['campaign.setting', 'file.saveCopy', 'history.undo'])
      expect((await call(players, name)).problem.code).toBe('operation.forbidden');
  });

  test('a path outside its files', async () => {
    const { app, ask, gm } = await start();
    // From the sources, its files are src/renderer.
    expect((await ask(`${gm}index.html`)).status).toBe(200);
    for (const way of ['..%2f..%2f', '%2e%2e%2f%2e%2e%2f', '../../', '..%5c..%5c'])
      expect([403, 404]).toContain((await ask(`${gm}${way}package.json`)).status);

    const root = path.join(scratchFolder(), 'site');
    for (const folder of [root, `${root}-private`]) {
      mkdirSync(folder);
      writeFileSync(path.join(folder, 'page.txt'), 'text');
    }
    expect((await serveSite(app, 'gm', '/page.txt', root)).status).toBe(200);
    for (const target of ['/..%2fsite-private/page.txt', '/page.txt%00', '/%E0%A4%A'])
      expect((await serveSite(app, 'gm', target, root)).status).toBe(404);
    expect(fileAt('C:\\app', '/assets/a.js', path.win32)).toBe('C:\\app\\assets\\a.js');
    expect(fileAt('C:\\app', '/..%5cprivate.txt', path.win32)).toBeNull();
  });
});
