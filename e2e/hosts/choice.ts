import { installedElectron } from '@main/cli/electron';

const { PARAVENT_APP: packagedApp, PARAVENT_HOST: wanted } = process.env;

export const browserTag = '@browser';

export const electronPath = packagedApp ?? installedElectron('.');

if (wanted && !['desktop', 'stand-in', 'browser'].includes(wanted)) {
  throw new Error(`PARAVENT_HOST is “${wanted}”. It can be desktop, stand-in or browser.`);
}

/** The host that runs every spec. */
export const mainHost = wanted || (packagedApp ? 'desktop' : 'stand-in');

/** By default, the browser host also runs the specs that have its tag. */
export const projects = [
  { name: mainHost },
  ...(wanted || packagedApp ? [] : [{ name: 'browser', grep: new RegExp(browserTag) }]),
];
