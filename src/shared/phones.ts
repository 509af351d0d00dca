import type { Label } from './language/lang';
import type { ProblemCode } from './problems';

/** A refusal comes ready worded: the phone's page is too small for the catalogue. */
export type PhoneReply<Value = unknown> =
  { ok: true; value: Value } | { ok: false; code: ProblemCode; text: Label };

/** Why the table hung up, as a socket's closing code. */
export const hangUps = {
  closed: 4000,
  full: 4001,
  flooded: 4002,
  replaced: 4003,
  noCookie: 4004,
  notACall: 4005,
} as const;
export type HangUp = keyof typeof hangUps;

/** In milliseconds. A phone that hears nothing for much longer has lost the table. */
export const heartbeat = 10_000;
