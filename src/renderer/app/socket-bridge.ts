import { everything, type Bridge, type Push, type Reply } from '@shared/bridge';

type Message = { push: Push } | { id: number; reply: Reply };

const disconnected: Reply = { ok: false, problem: { code: 'operation.disconnected' } };
const retryDelay = 1000;

/** The browser host's stand-in for Electron's preload. It reconnects by itself, as after a sleep. */
export function socketBridge(onContact: (state: 'lost' | 'back') => void): Bridge {
  const listeners = new Set<(push: Push) => void>();
  const waiting = new Map<number, (reply: Reply) => void>();
  let calls = 0;
  let socket = connect(false);
  /** Calls made while the socket opens. */
  const unsent: string[] = [];

  function announce(push: Push): void {
    for (const listener of listeners) listener(push);
  }

  function receive(message: Message): void {
    if ('push' in message) {
      announce(message.push);
      return;
    }
    waiting.get(message.id)?.(message.reply);
    waiting.delete(message.id);
  }

  function connect(again: boolean): WebSocket {
    const opening = new WebSocket(new URL('socket', location.href));
    opening.onmessage = ({ data }: MessageEvent<string>) => {
      (JSON.parse(data) as Message[]).forEach(receive);
    };
    opening.onopen = () => {
      for (const text of unsent.splice(0)) opening.send(text);
      if (!again) return;
      announce({ type: 'changed', parts: [everything] });
      onContact('back');
    };
    opening.onclose = () => {
      unsent.length = 0;
      for (const answer of waiting.values()) answer(disconnected);
      waiting.clear();
      onContact('lost');
      setTimeout(() => (socket = connect(true)), retryDelay);
    };
    return opening;
  }

  return {
    call(name, input) {
      const id = ++calls;
      const text = JSON.stringify({ id, name, input });
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
      else if (socket.readyState === WebSocket.CONNECTING) unsent.push(text);
      else return Promise.resolve(disconnected);
      return new Promise((resolve) => waiting.set(id, resolve));
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
