import { joined } from '@shared/journal/description';
import { formatDay, formatTime } from '@shared/language/format';
import type { Label } from '@shared/language/lang';
import { screen } from '../app/screen.svelte';

export function when(instant: string): string {
  // Swedish writes a date as `2026-03-14`, here in the GM's time zone.
  const day = new Date(instant).toLocaleDateString('sv');
  return `${formatDay(day, screen.lang, 'medium')}, ${formatTime(instant, screen.lang)}`;
}

/** A step's label is written to follow “Undo”; here it stands alone, without its French article. */
export function stepTitle({ label, subject }: { label: Label; subject: string }): string {
  const words = label[screen.lang].replace(/^(les? |la |l’)/, '');
  return joined([words.charAt(0).toUpperCase() + words.slice(1), subject]);
}
