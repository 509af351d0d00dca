import { app, powerSaveBlocker, screen, type BrowserWindow, type Display } from 'electron';
import type { Log } from './log';
import type { Windows } from './windows';

/** Wayland lets no app place its windows: full screen there would cover the GM's. */
function canPlaceWindows(): boolean {
  const platform = app.commandLine.getSwitchValue('ozone-platform');
  const onWayland = ['', 'auto'].includes(platform)
    ? process.env.XDG_SESSION_TYPE === 'wayland'
    : platform === 'wayland';
  return process.platform !== 'linux' || !onWayland;
}

function secondScreen(gmWindow: BrowserWindow): Display | undefined {
  const gms = screen.getDisplayMatching(gmWindow.getBounds());
  return canPlaceWindows() ? screen.getAllDisplays().find(({ id }) => id !== gms.id) : undefined;
}

/** Full screen on a second screen; else an ordinary window, to drag there. F11 switches, and Escape leaves. */
export function openPlayerWindow(windows: Windows, gmWindow: BrowserWindow, log: Log): BrowserWindow {
  const display = secondScreen(gmWindow);
  const place = display ? { ...display.workArea, fullscreen: true } : { width: 960, height: 540 };
  const window = windows.open('players', place, log);
  // The keys stay the GM's.
  if (display) gmWindow.focus();

  window.webContents.on('before-input-event', (event, { type, key }) => {
    if (type !== 'keyDown') return;
    if (key === 'Escape') window.setFullScreen(false);
    if (key !== 'F11') return;
    event.preventDefault();
    window.setFullScreen(!window.isFullScreen());
  });

  // The system moves the window to the GM's screen, where it must not hide everything.
  function onUnplugged(): void {
    window.setFullScreen(false);
  }
  screen.on('display-removed', onUnplugged);
  const awake = powerSaveBlocker.start('prevent-display-sleep');
  window.on('closed', () => {
    screen.off('display-removed', onUnplugged);
    powerSaveBlocker.stop(awake);
  });
  return window;
}
