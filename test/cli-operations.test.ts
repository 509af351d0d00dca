import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { api } from '@main/api';

function operations(...args: string[]) {
  const env = { ...process.env, LC_ALL: 'en_GB.UTF-8' };
  const command = ['out/main/cli.js', 'operations', ...args];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { env, encoding: 'utf8' });
  return { listed: stdout.match(/.+/g)?.map((line) => JSON.parse(line)), stderr, status };
}

test('`operations` lists every one, with its kind and its input', () => {
  const { listed } = operations();
  expect(listed.map(({ name }) => name)).toEqual(Object.keys(api).sort());
  expect(listed.find(({ name }) => name === 'journal.write')).toMatchObject({
    kind: 'command',
    input: { required: ['text'], properties: { text: { type: 'string' } } },
  });
});

test('`operations` narrows the list, and refuses a name that is none', () => {
  expect(operations('history.u').listed.map(({ name }) => name)).toEqual(['history.undo']);
  expect(operations('dragon')).toMatchObject({ status: 1, stderr: expect.stringContaining('dragon') });
});
