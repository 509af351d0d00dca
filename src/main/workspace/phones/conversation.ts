import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Reply } from '@shared/bridge';
import { label } from '@shared/language/lang';
import { hangUps, heartbeat, type HangUp, type PhoneReply } from '@shared/phones';
import { explain } from '@shared/problems';
import { publicProblem } from '@main/campaign/visibility/own';
import { limits } from './limits';
import type { PhoneScreen, PhoneTable } from './table';

/** `screen` holds the sections that have changed, or with `whole`, all of them. A heartbeat is empty. */
export interface PhoneMessage {
  screen?: Partial<PhoneScreen>;
  whole?: boolean;
  id?: number;
  reply?: PhoneReply;
}

const aCall = z.object({ id: z.int(), name: z.string().max(40), input: z.record(z.string(), z.unknown()) });

function callIn(text: string): z.infer<typeof aCall> | undefined {
  try {
    return aCall.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Built field by field: the GM's reply also says which parts of the campaign were touched. */
export function phoneReply(reply: Reply): PhoneReply {
  if (reply.ok) return { ok: true, value: reply.value };
  const { code, details } = publicProblem(reply.problem);
  return { ok: false, code, text: label(explain({ code, details }, 'en'), explain({ code, details }, 'fr')) };
}

/** Gives a function that sends what differs from the last screen, and nothing if that is nothing. */
export function screenSender(send: (message: PhoneMessage) => void): (screen: PhoneScreen) => void {
  let sent = new Map<string, string>();
  return (screen) => {
    const sections = new Map(
      Object.entries(screen).map(([name, section]) => [name, JSON.stringify(section)]),
    );
    const whole = sections.size !== sent.size;
    const changed = Object.entries(screen).filter(([name]) => whole || sections.get(name) !== sent.get(name));
    sent = sections;
    if (changed.length > 0) send({ screen: Object.fromEntries(changed), ...(whole && { whole }) });
  };
}

/** Says why, then reads no more from it. */
export function hangUp(socket: WebSocket, why: HangUp): void {
  socket.close(hangUps[why], why);
  socket.pause();
  setTimeout(() => socket.terminate(), 1000).unref();
}

interface Terms {
  phone: string;
  mayCall: (phone: string) => boolean;
  onFlood: () => void;
  log: (error: unknown) => void;
}

/** Follows one page until it closes. Each call is answered as it comes, so none ever waits. */
export function converse(
  socket: WebSocket,
  table: PhoneTable,
  { phone, mayCall, onFlood, log }: Terms,
): void {
  let refused = 0;
  let answering = true;

  function send(message: PhoneMessage): void {
    if (socket.bufferedAmount > limits.unsent) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  async function answer({ id, name, input }: z.infer<typeof aCall>): Promise<void> {
    refused = mayCall(phone) ? 0 : refused + 1;
    if (refused > limits.refusedCalls) {
      onFlood();
      return;
    }
    const reply: Reply = refused
      ? { ok: false, problem: { code: 'seat.tooFast' } }
      : await table.hear(phone, name, input);
    send({ id, reply: phoneReply(reply) });
  }

  // A phone that falls asleep or leaves the room does not say goodbye.
  const beating = setInterval(() => {
    if (!answering) {
      socket.terminate();
      return;
    }
    answering = false;
    socket.ping();
    send({});
  }, heartbeat).unref();
  socket.on('close', () => clearInterval(beating));
  socket.on('pong', () => (answering = true));
  for (const frame of ['ping', 'pong'])
    socket.on(frame, () => socket.readyState !== socket.OPEN || mayCall(phone) || onFlood());
  socket.on('message', (data: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    const call = callIn(data.toString());
    if (call) answer(call).catch(log);
    else hangUp(socket, 'notACall');
  });
  socket.on('close', table.attend({ phone, show: screenSender(send) }));
}
