import type { Track } from '@shared/campaign/characters';
import { label } from '@shared/language/lang';
import { generalTrack } from '@shared/rules/games';
import type { HouseRules } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';

function maximaOf(sheet: Sheet, rules: HouseRules): Omit<Track, 'current'>[] {
  if (sheet.game === 'sigil') {
    return [{ id: generalTrack, name: label('Hit points', 'Points de vie'), max: sheet.hitPoints }];
  }
  const general = rules.sum.tracks
    .filter(({ id }) => id === generalTrack)
    .map(({ id, name, points }) => ({
      id,
      name,
      max: sheet.generalHealth ?? (sheet.extra ? rules.sum.extraHealth : points),
    }));
  const others = sheet.extra ? [] : rules.sum.tracks.filter(({ id }) => id !== generalTrack);
  return [...general, ...others.map(({ id, name, points }) => ({ id, name, max: points }))];
}

/** General health comes first. */
export function tracksOf(sheet: Sheet, rules: HouseRules): Track[] {
  return maximaOf(sheet, rules).map((track) => ({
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

/** A night's rest. Sigil & Shadow's text gives no rate, so there it restores everything. */
export function rested(sheet: Sheet, rules: HouseRules): Sheet {
  if (sheet.game === 'sigil') return { ...sheet, wounds: {} };
  return tracksOf(sheet, rules).reduce<Sheet>((so, track) => {
    const rule = rules.sum.tracks.find(({ id }) => id === track.id);
    // A rest that covers the campaign's whole track does so for any sheet.
    return rule ? withHealthChange(so, track, rule.rest >= rule.points ? track.max : rule.rest) : so;
  }, sheet);
}
