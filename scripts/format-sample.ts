// Writes the tests' sample of the current file format. Never run it again once that format is released.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { playExample } from '@main/example/example';
import { createCampaignFile } from '@main/storage/campaign-file';
import { migrations } from '@main/storage/migrations';

const path = join(import.meta.dirname, '../test/formats', `${migrations.length}.paravent`);
rmSync(path, { force: true });
createCampaignFile(path, (file) => playExample(file, 'fr', new Date()));
console.log(path);
