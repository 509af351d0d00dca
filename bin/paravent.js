#!/usr/bin/env node
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isCheckout, prepareCheckout } from './launcher/checkout.js';
import { findNode } from './launcher/node.js';
import { launch, root, run } from './launcher/process.js';

// `kill` on `npm start` ends only npm and its shell, which would leave the server running unseen.
if (process.env.npm_lifecycle_event === 'start') {
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.kill(process.pid), 1000).unref();
}

await launch(async () => {
  const node = await findNode();
  if (isCheckout) await prepareCheckout(node);
  const cli = join(root, 'out', 'main', 'cli.js');
  if (node === process.execPath) await import(pathToFileURL(cli).href);
  else await run(node, [cli, ...process.argv.slice(2)], { cwd: process.cwd(), stdio: 'inherit' });
});
