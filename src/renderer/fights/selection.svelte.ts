import type { CombatantView, FightView } from '@main/campaign/fights/view';

/** Whom the keys act on: those who are marked, else the one under the cursor, else the active combatant. */
export class Selection {
  readonly #view: () => FightView | null | undefined;
  // A new turn brings the cursor back to the active combatant.
  readonly #turn = $derived.by(() => {
    const { id, round, activeId } = this.#view()?.fight ?? {};
    return [id, round, activeId].join();
  });
  #picked = $state.raw<{ turn: string; cursorId: number | null; marked: number[] }>({
    turn: '',
    cursorId: null,
    marked: [],
  });
  readonly #now: { cursorId: number | null; marked: number[] } = $derived(
    this.#picked.turn === this.#turn ? this.#picked : { cursorId: null, marked: [] },
  );

  readonly cursor: CombatantView | undefined = $derived.by(() => {
    const { order = [], fight } = this.#view() ?? {};
    const withId = (wanted: number | null | undefined): CombatantView | undefined =>
      order.find(({ id }) => id === wanted);
    return withId(this.#now.cursorId) ?? withId(fight?.activeId) ?? order[0];
  });
  readonly marked: CombatantView[] = $derived.by(
    () => this.#view()?.order.filter(({ id }) => this.#now.marked.includes(id)) ?? [],
  );
  readonly chosen: CombatantView[] = $derived(
    this.marked.length > 0 || !this.cursor ? this.marked : [this.cursor],
  );

  constructor(view: () => FightView | null | undefined) {
    this.#view = view;
  }

  point(cursorId: number | null, marked = this.#now.marked): void {
    this.#picked = { turn: this.#turn, cursorId, marked };
  }

  toggleMark(id: number): void {
    const { marked } = this.#now;
    this.point(id, marked.includes(id) ? marked.filter((other) => other !== id) : [...marked, id]);
  }

  moveBy(rows: number): void {
    const order = this.#view()?.order ?? [];
    const place = order.findIndex(({ id }) => id === this.cursor?.id);
    this.point(order.at((place + rows) % order.length)?.id ?? null);
  }
}
