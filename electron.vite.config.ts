import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const alias = { '@shared': resolve('src/shared'), '@main': resolve('src/main') };

export default defineConfig({
  main: {
    resolve: { alias },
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
    plugins: [svelte()],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: { index: 'src/renderer/index.html', players: 'src/renderer/players.html' },
        // Else a slow machine gets a page of profiling at its first start.
        checks: { bundlerTimings: false },
      },
    },
  },
});
