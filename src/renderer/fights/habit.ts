const reflexTime = 600;
let movedOnAt = -Infinity;

/** A dice field has taken its last die, and moved on by itself. */
export function noteMovingOn(): void {
  movedOnAt = performance.now();
}

/** An Enter that follows at once was meant for that field. It must not roll the next person's dice. */
export function isReflex(): boolean {
  return performance.now() - movedOnAt < reflexTime;
}
