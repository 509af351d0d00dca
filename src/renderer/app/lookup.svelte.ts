export interface Visit {
  /** A route as answers give it: `worlds/stay/3`. */
  place: string;
  /** How far it was scrolled when a link led on from it. */
  scrolled: number;
}

/** What is open over the Table, after all that led to it. */
export const lookup = $state<{ visits: Visit[] }>({ visits: [] });

export function lookAt(place: string): void {
  if (lookup.visits.at(-1)?.place !== place) lookup.visits.push({ place, scrolled: 0 });
}

export function closeLookup(): void {
  lookup.visits = [];
}
