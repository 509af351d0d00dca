import { readFile } from 'node:fs/promises';
import nodePath, { type PlatformPath } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import type { WindowCaller } from '@shared/bridge';
import type { Picture } from './storage/pictures';

/** Beside the bundle, wherever it is installed. */
const rendererFolder = nodePath.join(import.meta.dirname, '../renderer');

/** Nothing loads from elsewhere, and no script runs but the page's own. */
const contentSecurityPolicy = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const safeHeaders = {
  'content-security-policy': contentSecurityPolicy,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
};

/** The file that a URL's path names, or null if that is outside `root`. */
export function fileAt(root: string, urlPath: string, path: PlatformPath = nodePath): string | null {
  let decoded: string;
  try {
    decoded = decodeURIComponent(urlPath);
  } catch {
    return null;
  }
  const file = path.join(root, decoded);
  return file.startsWith(root + path.sep) && !decoded.includes('\0') ? file : null;
}

function respond(bytes: Uint8Array<ArrayBuffer>, mime: string, immutable: boolean): Response {
  const caching = immutable ? 'private, max-age=31536000, immutable' : 'no-store';
  return new Response(bytes, { headers: { ...safeHeaders, 'content-type': mime, 'cache-control': caching } });
}

interface Site {
  /** What `/` is. */
  page: string;
  /** Undefined for one that this reader may not see. */
  picture: (hash: string) => Picture | undefined;
}

/** The page, its assets and the campaign's pictures, as both hosts serve them. `/` is the caller's own page. */
export function serveSite(
  app: { picture: (caller: WindowCaller, hash: string) => Picture | undefined },
  caller: WindowCaller,
  urlPath: string,
  root?: string,
): Promise<Response> {
  const page = caller === 'gm' ? '/index.html' : '/players.html';
  return serveFiles({ page, picture: (hash) => app.picture(caller, hash) }, urlPath, root);
}

export async function serveFiles(site: Site, urlPath: string, root = rendererFolder): Promise<Response> {
  const notFound = new Response('Not found', { status: 404 });
  const hash = /^\/pictures\/(\w+)$/.exec(urlPath)?.[1];
  if (hash) {
    const picture = site.picture(hash);
    return picture ? respond(picture.bytes, picture.mime, true) : notFound;
  }
  const file = fileAt(root, urlPath === '/' ? site.page : urlPath);
  const bytes = file && (await readFile(file).catch(() => null));
  return bytes
    ? respond(bytes, getMimeType(file) ?? 'application/octet-stream', urlPath.startsWith('/assets/'))
    : notFound;
}
