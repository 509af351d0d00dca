import type { Track } from '@shared/campaign/characters';
import type { HouseRules } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import { systems } from './systems';

/** General health comes first. */
export function tracksOf(sheet: Sheet, rules: HouseRules): Track[] {
  return systems[sheet.game].health.maxima(sheet, rules).map((track) => ({
    ...track,
    current: Math.max(0, track.max - (sheet.wounds[track.id] ?? 0)),
  }));
}

export function isDown(sheet: Sheet, rules: HouseRules): boolean {
  return tracksOf(sheet, rules)[0]?.current === 0;
}

/** Negative for damage. A track stays between 0 and its maximum. */
export function withHealthChange(sheet: Sheet, { id, current, max }: Track, change: number): Sheet {
  const lost = max - Math.min(max, Math.max(0, current + change));
  return { ...sheet, wounds: { ...sheet.wounds, [id]: lost } };
}

/** After a night's rest. */
export function rested(sheet: Sheet, rules: HouseRules): Sheet {
  return {
    ...sheet,
    wounds: systems[sheet.game].health.woundsAfterRest(sheet, tracksOf(sheet, rules), rules),
  };
}
