import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { isWhole } from '@main/storage/integrity';
import { startWithCampaign } from '../app';
import { bundle } from './bundle';

/** `KILLS=200 npm test` for the full ordeal. */
const kills = Number(process.env.KILLS ?? 5);

test(
  `${kills} kills in mid-play lose nothing that was confirmed`,
  { timeout: 60_000 + kills * 20_000 },
  async () => {
    const gm = await startWithCampaign();
    gm.workspace.quit();
    const player = await bundle(join(import.meta.dirname, 'player.ts'), gm.dataFolder);
    const confirmed: string[] = [];

    for (let life = 0; life < kills; life++) {
      const child = spawn(process.execPath, [player, gm.dataFolder, String(life)], {
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      createInterface(child.stdout)
        .on('line', (line) => confirmed.push(line))
        .once('line', () => setTimeout(() => child.kill('SIGKILL'), randomInt(200)));
      await once(child, 'close');
      expect(child.killed).toBe(true);

      await gm.call('campaign.open', { path: gm.path });
      const { db } = gm.workspace.campaign;
      expect(db.connection.pragma('integrity_check', { simple: true })).toBe('ok');
      expect(db.connection.pragma('foreign_key_check')).toEqual([]);
      const lines = db.all<{ text: string | null }>(
        "SELECT substr(facts ->> 'text', 1, 20) AS text FROM entry",
      );
      const saved = new Set(lines.map(({ text }) => text?.split(' ')[0]));
      expect(confirmed.filter((line) => !saved.has(line))).toEqual([]);
      const { backups } = await gm.call('backup.list');
      expect(backups.filter(({ path }) => !isWhole(path))).toEqual([]);
      gm.workspace.quit();
      rmSync(gm.workspace.backupsFolder, { recursive: true });
    }
  },
);
