import type { LinkKind } from '@shared/campaign/kinds';
import type { End } from '@shared/campaign/places';
import { refuse } from '@shared/problems';
import type { Sheet } from '@shared/rules/sheets';
import type { TestRequest } from '@shared/rules/test-request';

/** What each id becomes, on the way into a pack or out of one. What has none is left behind. */
export class Ids {
  readonly #things = new Map<string, number>();
  readonly #skills = new Map<string, string>();

  set(kind: LinkKind, id: number, next: number): void {
    this.#things.set(`${kind} ${id}`, next);
  }

  of(kind: LinkKind, id: number | null | undefined): number | null {
    return this.#things.get(`${kind} ${id ?? 0}`) ?? null;
  }

  /** For an id that was checked to be in the pack. */
  own(kind: LinkKind, id: number): number {
    return this.of(kind, id) ?? refuse('row.missing');
  }

  end(end: End | null): End | null {
    const id = end && this.of(end.kind, end.id);
    return end && id ? { kind: end.kind, id } : null;
  }

  setSkill(id: string, next: string): void {
    this.#skills.set(id, next);
  }

  #skill(id: string): string {
    return this.#skills.get(id) ?? id;
  }

  /** Unhurt. Whatever list a line is in, it is of this world or of none. */
  sheet(given: Sheet): Sheet {
    const renumbered = (key: string, value: unknown): unknown => {
      if (key === 'worldId') return this.of('world', value as number | null);
      return key === 'skill' && typeof value === 'string' ? this.#skill(value) : value;
    };
    return JSON.parse(JSON.stringify({ ...given, wounds: {} }), renumbered) as Sheet;
  }

  /** A test that was someone's who is not carried is left for anyone. */
  test({ characterId, skill, boneFrom, ...rest }: TestRequest): TestRequest {
    const who = this.of('character', characterId);
    return { ...rest, ...(who && { characterId: who }), ...(skill && { skill: this.#skill(skill) }) };
  }
}
