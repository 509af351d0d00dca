import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { realChance } from '@main/campaign/dispatch';
import { playOn } from '@main/campaign/operations';
import { openCampaignFile } from '@main/storage/campaign-file';
import { scratchFolder } from './table';

function paravent(...args: string[]) {
  const env = { ...process.env, LC_ALL: 'en_GB.UTF-8' };
  return spawnSync(process.execPath, ['out/main/cli.js', ...args], { env, encoding: 'utf8' });
}

test('`new` makes a campaign named after its file, and never writes over one', () => {
  const path = join(scratchFolder(), 'Nuits de Lyon.paravent');
  expect(paravent('new', path, '--game', 'sigil', '--lang', 'fr')).toMatchObject({
    status: 0,
    stdout: `${path}\n`,
  });
  const file = openCampaignFile(path);
  const play = playOn(file, realChance);
  expect(play('campaign.setting', {})).toMatchObject({ name: 'Nuits de Lyon', game: 'sigil' });
  expect(play('world.current', {})).toMatchObject({
    world: { name: 'Le premier monde' },
    stay: { plannedEnd: null },
  });
  file.close();

  const before = readFileSync(path);
  expect(paravent('new', path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('`new --example` exports as a chronicle, with its secrets for the GM only', () => {
  const path = join(scratchFolder(), 'Example.paravent');
  paravent('new', path, '--example', '--lang', 'en');
  const [gm, players] = [[], ['--players']].map((flags) => paravent('export', path, ...flags).stdout);
  expect(players).toContain('The root was sawn through');
  for (const secret of ['smelt the sourdough', 'Brine worm', 'cut the first root', 'axle grease']) {
    expect(gm).toContain(secret);
    expect(players).not.toContain(secret);
  }
});
