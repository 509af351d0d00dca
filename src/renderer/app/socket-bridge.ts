import { everything, type Bridge, type Push, type Reply } from '@shared/bridge';
import { outbox } from '@shared/outbox';

type Message = { push: Push } | { id: number; reply: Reply };

const disconnected: Reply = { ok: false, problem: { code: 'operation.disconnected' } };
const retryDelay = 1000;

/** The browser host's stand-in for Electron's preload. It reconnects by itself, as after a sleep. */
export function socketBridge(onContact: (state: 'lost' | 'back') => void): Bridge {
  const listeners = new Set<(push: Push) => void>();
  const waiting = new Map<number, (reply: Reply) => void>();
  let calls = 0;
  let ready = connect(false);

  function tell(push: Push): void {
    for (const listener of listeners) listener(push);
  }

  function receive(message: Message): void {
    if ('push' in message) {
      tell(message.push);
      return;
    }
    waiting.get(message.id)?.(message.reply);
    waiting.delete(message.id);
  }

  /** Resolves to the way to post a call, or to null if the app cannot be reached. */
  function connect(again: boolean): Promise<((call: object) => void) | null> {
    const socket = new WebSocket(new URL('socket', location.href));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      (JSON.parse(data) as Message[]).forEach(receive);
    };
    return new Promise((resolve) => {
      socket.onopen = () => {
        resolve(outbox((text) => socket.send(text), queueMicrotask));
        if (!again) return;
        tell({ type: 'changed', parts: [everything] });
        onContact('back');
      };
      socket.onclose = () => {
        resolve(null);
        ready = Promise.resolve(null);
        for (const answer of waiting.values()) answer(disconnected);
        waiting.clear();
        onContact('lost');
        setTimeout(() => {
          ready = connect(true);
        }, retryDelay);
      };
    });
  }

  return {
    async call(name, input) {
      const post = await ready;
      if (!post) return disconnected;
      const id = ++calls;
      post({ id, name, input });
      return new Promise((resolve) => waiting.set(id, resolve));
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
