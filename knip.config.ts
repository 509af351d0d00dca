import type { KnipConfig } from 'knip';

/** By itself knip sees only a component's static imports: not its lazy pages and dialogs, nor its globs. */
function importsOf(component: string): string {
  const scripts = [...component.matchAll(/<script[^>]*lang="ts"(?:"[^"]*"|[^">])*>([^]*?)<\/script>/g)];
  const statements = scripts.flatMap(([, code = '']) => code.match(/^\s*import\s[^;]*;/gm) ?? []);
  const lazy = component.match(/import\('[^']+'\)/g) ?? [];
  return [...statements, ...lazy].join(';\n');
}

export default {
  entry: [
    'src/renderer/main.ts',
    'src/renderer/display/main.ts',
    'src/renderer/seat/main.ts',
    // Gathered by a glob.
    'src/renderer/*/actions.ts',
    // Started by their path.
    'scripts/*.{js,ts}',
    'scripts/bench/{main.ts,probe.js}',
    'e2e/hosts/stand-in/process.ts',
    'test/kill/player.ts',
    'test/short-write/{player,electron}.ts',
  ],
  compilers: { svelte: importsOf },
  // Run by scripts/run.js.
  ignoreDependencies: ['svelte-check'],
  // Made by scripts/icon-components.ts.
  ignoreUnresolved: [/^~icons\//],
  ignoreExportsUsedInFile: { interface: true, type: true },
} satisfies KnipConfig;
