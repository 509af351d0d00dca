import { createHash } from 'node:crypto';

/** What comes before the tick of a box. */
export const beforeTick = String.raw`^(?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])*\[`;
const ticks = new RegExp(String.raw`(${beforeTick}).\]`, 'gm');

/** Changes with any edit but a tick, which moves no line. */
export function versionOf(text: string): string {
  return createHash('sha256').update(text.replace(ticks, '$1]')).digest('hex').slice(0, 12);
}
