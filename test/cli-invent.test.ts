import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './table';

function invent(...args: string[]) {
  const env = { ...process.env, LC_ALL: 'en_GB.UTF-8' };
  return spawnSync(process.execPath, ['out/main/cli.js', 'invent', ...args], { env, encoding: 'utf8' });
}

test('`invent` names the seed that it used, which gives the same world again', () => {
  const asked = ['--genre', 'occult+Médiéval-fantastique', '--game', 'sigil', '--lang', 'fr'];
  const first = invent(...asked);
  expect(first.stdout).toMatch(
    /^# .+\n\n_Enquête occulte × Médiéval-fantastique · Sigil & Shadow_[^]+Volonté \d+/,
  );
  expect(invent(...asked, ...first.stderr.trim().split(' '))).toMatchObject({
    stdout: first.stdout,
    stderr: '',
  });
});

test('`invent` takes a kit from a folder, and refuses a genre that it does not have', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'Kit.md'), '\ufeff---\r\ntype: kit\r\nname: Noir\r\nbase: occult\r\n---\r\n');
  writeFileSync(join(folder, 'Worlds.md'), '- Rainhaven\r\n- Rainhaven\r\n');
  expect(invent('--genre', folder).stdout).toMatch(/^# Rainhaven\n\n_Noir · Sigil & Shadow_/);
  expect(invent('--genre', folder, '--game', 'sum').stdout).toContain('_Noir · Sum_');
  expect(invent('--genre', 'polka')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/no kit is called “polka”.*cyberpunk/i),
  });
});
