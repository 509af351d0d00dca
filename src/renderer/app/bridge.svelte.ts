import { tick } from 'svelte';
import type { Bridge, Reply } from '@shared/bridge';
import { socketBridge } from './socket-bridge';

declare global {
  interface Window {
    /** Set by Electron's preload, or else below. */
    paravent?: Bridge;
  }
}

/** Only a browser tab can outlive the app behind it. */
export const contact = $state({ lost: false });

export const bridge: Bridge = (window.paravent ??= socketBridge((state) => {
  if (state === 'lost') contact.lost = true;
  // Not before the page has caught up: another campaign may be open by now.
  else void settled().then(() => (contact.lost = false));
}));

const inFlight = new Set<Promise<unknown>>();

/** Resolves once the page shows the outcome of every query asked so far, and of those that they lead to. */
export async function settled(): Promise<void> {
  do {
    await Promise.all(inFlight);
    await tick();
  } while (inFlight.size > 0);
}

/** Makes `settled` wait for it. */
export function track(work: Promise<unknown>): void {
  inFlight.add(work);
  void work.finally(() => inFlight.delete(work));
}

let calls = 0;

/** The page is marked `data-busy` until the work is done and its outcome is shown. */
export async function whileBusy<Value>(work: Promise<Value>): Promise<Value> {
  document.documentElement.toggleAttribute('data-busy', ++calls > 0);
  try {
    return await work;
  } finally {
    void settled().then(() => document.documentElement.toggleAttribute('data-busy', --calls > 0));
  }
}

export function send<Value>(name: string, input: unknown): Promise<Reply<Value>> {
  // Svelte's proxies cannot be cloned across Electron's bridge.
  return whileBusy(bridge.call(name, $state.snapshot(input)) as Promise<Reply<Value>>);
}
