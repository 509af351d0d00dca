import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Push, Reply } from '@shared/bridge';
import { callChannel, pushChannel } from '@shared/channels';

const listeners = new Set<(push: Push) => void>();

// The event stays here: it would hand the page `ipcRenderer` itself.
ipcRenderer.on(pushChannel, (_, push: Push) => {
  for (const listener of listeners) listener(push);
});

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(callChannel, name, input) as Promise<Reply>,
  subscribe(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

contextBridge.exposeInMainWorld('paravent', bridge);
