// Runs a TypeScript script through Vite, so that it can import the app's sources as the build does.
import { resolve } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';

// The script sees the arguments that it would have had from Node.
process.argv.splice(1, 1);
const script = (process.argv[1] = resolve(process.argv[1] ?? ''));

const server = await createServer({
  configFile: 'vitest.config.ts',
  logLevel: 'warn',
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
try {
  await createServerModuleRunner(server.environments.ssr, { hmr: false }).import(script);
} finally {
  await server.close();
}
