/** The two IPC channels between Electron's main process and the preload. */
export const callChannel = 'paravent:call';
export const pushChannel = 'paravent:push';
