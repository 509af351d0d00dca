import { homedir } from 'node:os';
import { join } from 'node:path';

/** Inside the folder that Electron gives the app, so that both hosts see the same campaigns. */
export function defaultDataFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  const folders: Partial<Record<NodeJS.Platform, string>> = {
    win32: APPDATA ?? join(homedir(), 'AppData', 'Roaming'),
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  return join(folders[process.platform] ?? XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'Paravent', 'data');
}
