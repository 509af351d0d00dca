import { createHash } from 'node:crypto';
import { lineMarks } from './lines';

const ticks = new RegExp(String.raw`(${lineMarks}\[).\]`, 'gm');

/** Changes with any edit but a tick, which moves no line. */
export function versionOf(text: string): string {
  return createHash('sha256').update(text.replace(ticks, '$1]')).digest('hex').slice(0, 12);
}
