/** The two IPC channels between Electron's main process and the preload. */
export const callChannel = 'paravent:call';
export const pushChannel = 'paravent:push';

/** What the `paravent` command sends the app that it started, on Windows, in place of a signal. */
export const quitMessage = 'paravent:quit';
