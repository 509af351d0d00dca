import { generalTrack } from '@shared/rules/games';
import type { SumSheet } from '@shared/rules/sheets';
import type { HealthRules } from '../game-system';

export const sumHealth: HealthRules<SumSheet> = {
  maxima(sheet, { sum: { tracks, extraHealth } }) {
    const general = tracks
      .filter(({ id }) => id === generalTrack)
      .map(({ id, name, points }) => ({
        id,
        name,
        max: sheet.generalHealth ?? (sheet.extra ? extraHealth : points),
      }));
    const others = sheet.extra ? [] : tracks.filter(({ id }) => id !== generalTrack);
    return [...general, ...others.map(({ id, name, points }) => ({ id, name, max: points }))];
  },

  penalty({ id, current, max }, on, rules) {
    const levels = rules.sum.tracks.find((track) => track.id === id)?.levels ?? [];
    return levels[Math.min(max - current, levels.length) - 1]?.[on] ?? 0;
  },

  woundsAfterRest(sheet, tracks, rules) {
    const wounds = { ...sheet.wounds };
    for (const { id, current, max } of tracks) {
      const rule = rules.sum.tracks.find((track) => track.id === id);
      // A rest that covers the campaign's whole track does so for any sheet.
      if (rule) wounds[id] = rule.rest >= rule.points ? 0 : Math.max(0, max - current - rule.rest);
    }
    return wounds;
  },
};
