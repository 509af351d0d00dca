import { mostCombatants, type Footing } from '@shared/campaign/fights';
import type { Lever, Tweak } from '@shared/campaign/forecast';
import type { Rulebook } from '@shared/rules/house-rules';
import { sheet as anySheet, type Sheet } from '@shared/rules/sheets';
import { gameTraits } from '@shared/rules/traits';
import { isDown, tracksOf } from '../health';
import { isFighting } from '../turn-order';
import { flows } from './flows';
import { newcomer, type Contender, type Position } from './position';

/** A player's character is never tuned, even among the foes. */
export function mayBeTuned(contender: Contender): boolean {
  return contender.side === 'foes' && contender.kind !== 'player' && isFighting(contender);
}

function changed(
  contender: Contender,
  lever: Exclude<Lever, 'count'>,
  by: number,
  rules: Rulebook,
): Sheet | null {
  const { sheet } = contender;
  const flow = flows[sheet.game];
  if (lever === 'scores') return flow.skilled(sheet, flow.scoresUsed(contender, rules), by);
  if (lever !== 'health') return flow.equipped(contender, lever, by, rules);
  return { ...sheet, [gameTraits[sheet.game].healthField]: (tracksOf(sheet, rules)[0]?.max ?? 0) + by };
}

/** Null if they have nothing of the kind, if a figure would go out of bounds, or if it would fell them. */
function tunedSheet(...given: Parameters<typeof changed>): Sheet | null {
  const sheet = changed(...given);
  return sheet && anySheet.safeParse(sheet).success && !isDown(sheet, given[3]) ? sheet : null;
}

/** What a tweak does. The forecast of it and the command that applies it both go by this. */
export interface Effects {
  sheets: Map<Contender, Sheet>;
  leaving: Contender[];
  joining: { model: Contender; count: number; footing: Footing } | null;
}

function countEffects({ cast, round }: Position, chosen: Contender[], by: number): Effects | null {
  const none = { sheets: new Map<Contender, Sheet>(), leaving: [], joining: null };
  // The latest to have come is the model of the next.
  const latestFirst = chosen.toSorted((a, b) => b.id - a.id);
  const [model] = latestFirst;
  if (by > 0) {
    if (model?.kind !== 'extra' || cast.length + by > mostCombatants) return null;
    // One more sleeping guard sleeps too, but reinforcements come ready.
    return { ...none, joining: { model, count: by, footing: round === 0 ? model.footing : 'ready' } };
  }
  // The players will not miss the hidden, who also bear the last numbers.
  const leaving = latestFirst.toSorted((a, b) => Number(b.hidden) - Number(a.hidden)).slice(0, -by);
  const foes = cast.filter((one) => one.side === 'foes' && isFighting(one)).length;
  return -by <= chosen.length && -by < foes ? { ...none, leaving } : null;
}

/** Null if it cannot be done in this position. */
export function effectsOf(position: Position, { lever, combatantIds, by }: Tweak): Effects | null {
  const chosen = position.cast.filter((one) => combatantIds.includes(one.id) && mayBeTuned(one));
  if (by === 0 || chosen.length < new Set(combatantIds).size) return null;
  if (lever === 'count') return countEffects(position, chosen, by);
  const sheets = new Map<Contender, Sheet>();
  for (const one of chosen) {
    const sheet = tunedSheet(one, lever, by, position.rules);
    if (!sheet) return null;
    sheets.set(one, sheet);
  }
  return { sheets, leaving: [], joining: null };
}

function withEffects(position: Position, { sheets, leaving, joining }: Effects): Position {
  const cast = position.cast.map((one): Contender => ({
    ...one,
    sheet: sheets.get(one) ?? one.sheet,
    footing: leaving.includes(one) ? 'fled' : one.footing,
  }));
  if (joining) {
    const copy = { ...joining.model, sheet: { ...joining.model.sheet, wounds: {} }, states: [] };
    for (let left = joining.count; left > 0; left--)
      cast.push({ ...newcomer(-cast.length, copy), footing: joining.footing });
  }
  return { ...position, cast };
}

/** Sheets change first, so that newcomers are copies of the changed ones. */
export function inOrder(tweaks: Tweak[]): Tweak[] {
  return tweaks.toSorted((a, b) => Number(a.lever === 'count') - Number(b.lever === 'count'));
}

/** Null if one of them cannot be done. */
export function positionAfter(position: Position, tweaks: Tweak[]): Position | null {
  let after = position;
  for (const tweak of inOrder(tweaks)) {
    const effects = effectsOf(after, tweak);
    if (!effects) return null;
    after = withEffects(after, effects);
  }
  return after;
}
