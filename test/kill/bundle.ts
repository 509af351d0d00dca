import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { threadText } from '../../scripts/thread-text';

const root = join(import.meta.dirname, '../..');
const sqlite = pathToFileURL(createRequire(import.meta.url).resolve('better-sqlite3')).href;

/** Builds into `folder` a module that imports the app's sources, which Node cannot run as they are. Gives its path. */
export async function bundle(entry: string, folder: string, alias = {}): Promise<string> {
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: { ...alias, '@shared': join(root, 'src/shared'), '@main': join(root, 'src/main') } },
    plugins: [threadText],
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: entry,
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        output: { entryFileNames: 'bundle.mjs', codeSplitting: false, paths: { 'better-sqlite3': sqlite } },
      },
    },
  });
  return join(folder, 'bundle.mjs');
}
