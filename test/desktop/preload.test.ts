import { EventEmitter } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { callChannel, pushChannel } from '@shared/channels';

test('the built preload runs in a sandbox, and exposes two functions', async () => {
  expect(readdirSync('out/preload')).toEqual(['index.cjs']);
  const ipcRenderer = Object.assign(new EventEmitter(), { invoke: vi.fn(async () => 'reply') });
  const contextBridge = { exposeInMainWorld: vi.fn() };
  // A new context has no Buffer, no process and no timers.
  runInNewContext(readFileSync('out/preload/index.cjs', 'utf8'), {
    require(name: string) {
      if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`);
      return { contextBridge, ipcRenderer };
    },
  });
  const [name, bridge] = contextBridge.exposeInMainWorld.mock.lastCall!;
  expect([name, Object.keys(bridge)]).toEqual(['paravent', ['call', 'subscribe']]);

  expect(await bridge.call('history.undo', {})).toBe('reply');
  expect(ipcRenderer.invoke).toHaveBeenCalledWith(callChannel, 'history.undo', {});

  const listener = vi.fn();
  const unsubscribe = bridge.subscribe(listener);
  ipcRenderer.emit(pushChannel, { sender: ipcRenderer }, 'first');
  unsubscribe();
  ipcRenderer.emit(pushChannel, { sender: ipcRenderer }, 'second');
  expect(listener.mock.calls).toEqual([['first']]);
});
