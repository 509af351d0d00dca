type BySide = [number, number];

/** An exchange that nobody wins changes nothing, so only the others count. */
function race([mine, theirs]: BySide, needed: number, conceded: number): number {
  if (needed <= 0) return 1;
  if (conceded <= 0 || mine === 0) return 0;
  const point = mine / (mine + theirs);
  // The last point is mine, after `lost` of theirs in any order.
  let chance = point ** needed;
  let total = 0;
  for (let lost = 0; lost < conceded; lost++) {
    total += chance;
    chance *= ((1 - point) * (needed + lost)) / (lost + 1);
  }
  return total;
}

function chanceOfFirst(usual: BySide, [needed, conceded]: BySide, [mine, theirs]: BySide): number {
  if (needed <= 0 || conceded <= 0) return race(usual, needed, conceded);
  return (
    mine * race(usual, needed - 1, conceded) +
    theirs * race(usual, needed, conceded - 1) +
    (1 - mine - theirs) * race(usual, needed, conceded)
  );
}

/**
 * Each side's chance of winning a joust, from their chances in one exchange and the points that they still
 * need. The `next` exchange may have chances of its own, as when a Bone buys it an advantage.
 */
export function joustChances(usual: BySide, needed: BySide, next = usual): BySide {
  const turned = ([first, second]: BySide): BySide => [second, first];
  return [chanceOfFirst(usual, needed, next), chanceOfFirst(turned(usual), turned(needed), turned(next))];
}
