import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { app, screen, type BrowserWindow } from 'electron';
import { zoomOf } from '@shared/keys';
import type { Log } from './log';
import { placementIn, writePlacement } from './placement';
import type { Windows } from './windows';

/** A page that hangs must not keep its window open. */
const flushTimeLimit = 3000;

// Calls keep their order: once the last one is answered, those that the event set off have been run.
const flushScript = `dispatchEvent(new Event('beforeunload')); paravent.call('workspace.get', {}).then(() => {})`;

/** Resolves once the text being typed is in the campaign file. */
export async function flushTyping({ webContents }: BrowserWindow): Promise<void> {
  const flushed = webContents.executeJavaScript(flushScript).catch(() => undefined);
  await Promise.race([flushed, setTimeout(flushTimeLimit, undefined, { ref: false })]);
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}

/** The menu's roles know one key each, and it is not Ctrl+= or the keypad's. Their step is kept. */
function zoomByKeys({ webContents }: BrowserWindow): void {
  webContents.on('before-input-event', (event, input) => {
    const zoom = input.type === 'keyDown' && zoomOf(input, process.platform === 'darwin');
    if (!zoom) return;
    // Else the role would zoom a second time.
    event.preventDefault();
    webContents.zoomLevel = zoom === 'reset' ? 0 : webContents.zoomLevel + (zoom === 'in' ? 0.5 : -0.5);
  });
}

/** Closing it quits, on every system: the players' window is nothing without it. */
export function openGmWindow(
  windows: Windows,
  mayClose: () => Promise<boolean>,
  log: Log,
  fatal: Log,
): BrowserWindow {
  const path = join(app.getPath('userData'), 'window.json');
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
  const { bounds, maximized } = placementIn(path, areas, screen.getPrimaryDisplay().workArea);
  const window = windows.open('gm', { ...bounds, minWidth: 800, minHeight: 560 }, fatal);
  if (maximized) window.maximize();
  zoomByKeys(window);

  async function close(): Promise<void> {
    await flushTyping(window);
    if ((await mayClose()) && !window.isDestroyed()) window.destroy();
  }

  // Nothing promises that a closing page's last calls arrive before the file is closed, so we wait for them.
  window.on('close', (event) => {
    event.preventDefault();
    void close();
    try {
      writePlacement(path, { bounds: window.getNormalBounds(), maximized: window.isMaximized() });
    } catch (error) {
      log(error);
    }
  });
  // Windows ends a session without closing windows.
  window.on('query-session-end', () => void flushTyping(window));
  window.on('closed', () => app.quit());
  return window;
}
