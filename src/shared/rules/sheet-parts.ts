import type { Sheet, SigilSheet, SumSheet } from './sheets';

/** Null in a game without Bones. */
export function bonesOf(held: Sheet | null | undefined): Pick<SigilSheet, 'bones' | 'maxBones'> | null {
  return held?.game === 'sigil' ? held : null;
}

export function talentsOf(held: Sheet): SumSheet['talents'] {
  return held.game === 'sum' ? held.talents : [];
}
