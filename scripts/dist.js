// Builds the installers of this system into release/, as electron-builder.yml describes them.
import { subscribe } from 'node:diagnostics_channel';
import { inspect } from 'node:util';
import { build } from 'electron-builder';

// A secret that is not set reaches a workflow as an empty string, which would be taken for a certificate.
for (const [name, value] of Object.entries(process.env)) {
  if (/^(WIN_CSC|CSC|APPLE)_/.test(name) && !value) Reflect.deleteProperty(process.env, name);
}
const { CSC_LINK, CSC_NAME, PARAVENT_HOMEPAGE } = process.env;

// With no signature at all, Apple Silicon calls the app damaged and offers no way past.
const adHoc = { identity: '-', hardenedRuntime: false };

// A failed download does not always say what it was after, so the last address asked for is kept.
let lastAsked = '';
subscribe('undici:request:create', (message) => {
  const { origin, path } = /** @type {{ request: { origin: string, path: string } }} */ (message).request;
  lastAsked = origin + path;
});
subscribe('http.client.request.created', (message) => {
  const { request } = /** @type {{ request: import('node:http').ClientRequest }} */ (message);
  lastAsked = `${request.protocol}//${request.getHeader('host')}${request.path}`;
});

const networkTrouble =
  /ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|fetch failed|HTTPError|RequestError|TimeoutError/;

try {
  const files = await build({
    publish: 'never',
    config: {
      mac: CSC_LINK || CSC_NAME ? {} : adHoc,
      extraMetadata: PARAVENT_HOMEPAGE ? { homepage: PARAVENT_HOMEPAGE } : {},
    },
  });
  console.log(files.filter((file) => !file.endsWith('.blockmap')).join('\n'));
} catch (error) {
  if (!lastAsked || !networkTrouble.test(inspect(error))) throw error;
  console.error(`Could not download ${lastAsked.replace(/\?.*/, '')} (${String(error)}).`);
  console.error(
    'Installers need Electron and the packaging tools: see “Building offline” in docs/releasing.md.',
  );
  // Other downloads may still be retrying.
  process.exit(1);
}
