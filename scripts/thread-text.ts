import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

const suffix = '?thread';
const sources = resolve('src');

/** Makes `./file?thread` the text of that module with all that it imports, for a `Worker` to evaluate. */
export const threadText: Plugin = {
  name: 'thread-text',
  enforce: 'pre',
  load: {
    filter: { id: /\?thread$/ },
    async handler(id) {
      const built = (await build({
        configFile: false,
        logLevel: 'warn',
        resolve: { alias: { '@shared': resolve(sources, 'shared'), '@main': resolve(sources, 'main') } },
        ssr: { noExternal: true },
        build: {
          ssr: id.slice(0, -suffix.length),
          write: false,
          minify: true,
          rolldownOptions: { output: { format: 'cjs', codeSplitting: false } },
        },
      })) as Rolldown.RolldownOutput;
      const [{ code, moduleIds }] = built.output;
      for (const file of moduleIds) if (resolve(file).startsWith(sources)) this.addWatchFile(file);
      return `export default ${JSON.stringify(code)};`;
    },
  },
};
