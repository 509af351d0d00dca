import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { iconComponents } from './scripts/icon-components';
import { threadText } from './scripts/thread-text';

const alias = { '@shared': resolve('src/shared'), '@main': resolve('src/main') };

/** `open` declares a `__dirname` and fflate a `require`, and electron-vite adds a second to any chunk that names one. */
const renameGlobals: Plugin = {
  name: 'rename-globals',
  transform: {
    filter: { id: /node_modules\/(open\/index\.js|fflate\/esm\/index\.mjs)$/ },
    handler: (code) =>
      code.replaceAll('__dirname', 'ownFolder').replace(/(?<=var |_a = )require\b/g, 'ownRequire'),
  },
};

/** V8 then compiles a script whole as it arrives, off the page's thread. Vite would put code above a banner. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [threadText, renameGlobals],
    build: {
      rolldownOptions: {
        input: { index: 'src/main/index.ts', cli: 'src/main/cli/main.ts' },
        // Optional accelerators of `ws`, which it loads inside a try.
        external: ['bufferutil', 'utf-8-validate'],
        // Flat, so that `import.meta.dirname` is the same folder in every chunk.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      // A sandboxed preload must be one CommonJS file.
      externalizeDeps: false,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    resolve: { alias },
    plugins: [iconComponents, svelte(), compileEagerly],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: {
          index: 'src/renderer/index.html',
          players: 'src/renderer/players.html',
          phone: 'src/renderer/phone.html',
        },
        // Else a slow machine gets a page of profiling at its first start.
        checks: { bundlerTimings: false },
      },
    },
  },
});
