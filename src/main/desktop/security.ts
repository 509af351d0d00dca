import { join } from 'node:path';
import { app, protocol, session, shell, type Session, type WebContents, type WebPreferences } from 'electron';
import type { WindowCaller } from '@shared/bridge';

/**
 * Each kind of window has a session of its own, which serves that kind's site and no other. So the window
 * that asks decides which pictures it gets, whatever URL it asks for.
 */
export type Site = WindowCaller | 'print';

const scheme = 'app';

/** Set by `npm run dev`. Unpackaged is not enough: so are `npm start` and the specs. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

/** To copy a roll, and for the players' window. All else is refused. */
const permissions = ['clipboard-sanitized-write', 'fullscreen'];

export function urlOf(site: Site): string {
  if (!devServer || site === 'print') return `${scheme}://${site}/`;
  return new URL(site === 'gm' ? '/' : '/players.html', devServer).href;
}

/** By its parts: in Node, the `origin` of an `app:` URL is "null", like that of a file. */
export function isOn(site: Site, url: string): boolean {
  const [asked, ours] = [URL.parse(url), new URL(urlOf(site))];
  return asked?.protocol === ours.protocol && asked.host === ours.host;
}

/** Before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme, privileges }]);
}

/** Only the GM's is kept on disk. */
function sessionOf(site: Site): Session {
  return site === 'gm' ? session.defaultSession : session.fromPartition(site);
}

/** Once for each site: gives its session `serve`, and takes the network away. */
export function hostSite(site: Site, serve: (path: string) => Response | Promise<Response>): void {
  const ours = sessionOf(site);
  ours.protocol.handle(scheme, ({ url }) =>
    isOn(site, url) ? serve(new URL(url).pathname) : new Response(null, { status: 404 }),
  );
  ours.setPermissionRequestHandler((_, permission, answer) => answer(permissions.includes(permission)));
  ours.setPermissionCheckHandler((_, permission) => permissions.includes(permission));
  // The spell checker would download its dictionaries.
  ours.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') ours.setSpellCheckerLanguages([]);
  if (devServer) {
    ours.protocol.handle('http', (request) => {
      const { pathname } = new URL(request.url);
      if (pathname.startsWith('/pictures/')) return serve(pathname);
      return ours.fetch(request, { bypassCustomProtocolHandlers: true });
    });
  } else {
    const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];
    ours.webRequest.onBeforeRequest({ urls }, (_, answer) => answer({ cancel: true }));
  }
}

export function webPreferencesOf(site: Site): WebPreferences {
  return {
    session: sessionOf(site),
    preload: site === 'print' ? undefined : join(import.meta.dirname, '../preload/index.cjs'),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
    // The players' window is seldom in front, and must keep up all the same.
    backgroundThrottling: site === 'gm',
  };
}

/** A window stays on its site. A web or mail link that the GM follows goes to the system. */
export function confine(contents: WebContents, site: Site): void {
  function leave(url: string): void {
    if (site === 'gm' && /^(https?:\/\/|mailto:)/i.test(url)) void shell.openExternal(url);
  }
  contents.setWindowOpenHandler(({ url }) => {
    leave(url);
    return { action: 'deny' };
  });
  contents.on('will-navigate', (event) => {
    if (isOn(site, event.url)) return;
    event.preventDefault();
    leave(event.url);
  });
}
