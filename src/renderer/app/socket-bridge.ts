import { everything, type Bridge, type Push, type Reply } from '@shared/bridge';

type Message = { push: Push } | { id: number; reply: Reply };

const disconnected: Reply = { ok: false, problem: { code: 'operation.disconnected' } };
const retryDelay = 1000;

/** The browser host's stand-in for Electron's preload. It reconnects by itself, as after a sleep. */
export function socketBridge(): Bridge {
  const listeners = new Set<(push: Push) => void>();
  const waiting = new Map<number, (reply: Reply) => void>();
  let calls = 0;
  let ready = connect(false);

  function tell(push: Push): void {
    for (const listener of listeners) listener(push);
  }

  function connect(again: boolean): Promise<WebSocket | null> {
    const socket = new WebSocket(new URL('socket', location.href));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as Message;
      if ('push' in message) {
        tell(message.push);
        return;
      }
      waiting.get(message.id)?.(message.reply);
      waiting.delete(message.id);
    };
    return new Promise((resolve) => {
      socket.onopen = () => {
        resolve(socket);
        if (again) tell({ type: 'changed', parts: [everything] });
      };
      socket.onclose = () => {
        resolve(null);
        ready = Promise.resolve(null);
        for (const answer of waiting.values()) answer(disconnected);
        waiting.clear();
        setTimeout(() => {
          ready = connect(true);
        }, retryDelay);
      };
    });
  }

  return {
    async call(name, input) {
      const socket = await ready;
      if (!socket) return disconnected;
      const id = ++calls;
      socket.send(JSON.stringify({ id, name, input }));
      return new Promise((resolve) => waiting.set(id, resolve));
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
