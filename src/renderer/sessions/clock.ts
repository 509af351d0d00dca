import { createSubscriber } from 'svelte/reactivity';
import { isAbandoned } from '@shared/campaign/sessions';
import type { Value } from '@main/api';

export type OpenSession = NonNullable<Value<'session.current'>>;

const watchMinutes = createSubscriber((update) => {
  const timer = setInterval(update, 60_000);
  return () => clearInterval(timer);
});

/** The time. Whatever reads it is redrawn once a minute, on one shared timer. */
export function now(): Date {
  watchMinutes();
  return new Date();
}

/** When play stopped, if the session seems to have been left open by mistake. */
export function leftOpenAt({ leftAt, activeAt }: OpenSession): string | null {
  return leftAt ?? (isAbandoned(activeAt, now()) ? activeAt : null);
}
