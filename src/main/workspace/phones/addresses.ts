import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = Partial<
  Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>
>;

/** In the order in which they are offered. `other` may be reached from beyond the room; `self`, by no phone. */
const kinds = ['local', 'virtual', 'other', 'self'] as const;

export interface Address {
  address: string;
  /** The system's name for its adapter. */
  adapter: string;
  kind: (typeof kinds)[number];
}

const privateRange = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.)/;
const virtualAdapter =
  /^(docker|br-|veth|virbr|vmnet|vbox|virtualbox|vmware|tun|tap|utun|wg|tailscale|zt)|vpn|wsl/i;
const wireless = /^(wl|wi-?fi|en0$)/i;

/** This computer's IPv4 addresses, the likeliest to be the room's Wi-Fi first. */
export function addressesOf(interfaces: Interfaces): Address[] {
  const found = Object.entries(interfaces).flatMap(([adapter, addresses = []]) =>
    addresses
      .filter(({ family }) => family === 'IPv4')
      .map(({ address, internal }): Address => {
        const near = virtualAdapter.test(adapter) || address.startsWith('169.254.') ? 'virtual' : 'local';
        return { address, adapter, kind: internal ? 'self' : privateRange.test(address) ? near : 'other' };
      }),
  );
  const rank = ({ kind, adapter }: Address): number =>
    kinds.indexOf(kind) * 2 + Number(!wireless.test(adapter));
  return found.sort((a, b) => rank(a) - rank(b));
}
