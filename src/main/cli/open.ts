import { resolve } from 'node:path';
import type { Command } from 'commander';
import { startBrowserServer } from '@main/browser/server';
import { defaultDataFolder } from '@main/workspace/data-folder';
import { print } from './output';

interface Options {
  port: string;
  data?: string;
}

export function addOpenCommand(program: Command): void {
  program
    .argument('[file]', 'the campaign to open; by default, the last one')
    .option('--browser', 'serve the screen to a browser, not a desktop window')
    .option('--no-open', 'print the address without opening a browser')
    .option('--port <number>', 'the port of the browser host; by default, any free one', '0')
    .option('--data <folder>', 'where preferences, campaigns and backups are kept')
    .action(async (file: string | undefined, { port, data }: Options) => {
      const server = await startBrowserServer({
        port: Number(port),
        dataFolder: resolve(data ?? defaultDataFolder()),
      });
      server.app.workspace.resume(file && resolve(file));
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.close);
      print(server.url);
    });
}
