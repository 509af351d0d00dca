import type { Lang } from '@shared/language/lang';
import type { TestRequest } from '@shared/rules/test-request';
import type { Chance } from '@main/campaign/dispatch';
import { playOn, type Play } from '@main/campaign/operations';
import type { CampaignFile } from '@main/storage/campaign-file';
import { seededDie } from '@main/campaign/seeded-die';

const minute = 60_000;

/** Where the example is played: the real operations, with a clock that starts in the past. */
export class Stage {
  readonly play: Play;
  readonly chance: Chance;
  readonly lang: Lang;
  readonly #today: Date;
  #now: Date;

  constructor(file: CampaignFile, lang: Lang, today: Date) {
    this.lang = lang;
    this.#today = this.#now = today;
    this.chance = { die: seededDie(7), now: () => this.#now };
    this.play = playOn(file, this.chance);
  }

  readonly say = (en: string, fr: string): string => ({ en, fr })[this.lang];

  goToEvening(daysAgo: number): void {
    const today = this.#today;
    this.#now = new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo, 20, 15);
  }

  goToTonight(minutesAgo: number): void {
    this.#now = new Date(this.#today.getTime() - minutesAgo * minute);
  }

  /** Never past the present. */
  wait(minutes: number): void {
    this.#now = new Date(Math.min(this.#today.getTime(), this.#now.getTime() + minutes * minute));
  }

  scene(en: string, fr: string): void {
    this.wait(20);
    this.play('journal.markScene', { text: this.say(en, fr) });
  }

  tell(en: string, fr: string, as: 'story' | 'keyMoment' | 'secret' = 'story'): void {
    this.wait(12);
    const { id } = this.play('journal.write', { text: this.say(en, fr), secret: as === 'secret' });
    if (as === 'keyMoment') this.play('journal.star', { id, starred: true });
  }

  /** With real dice, so that the story can follow from them. */
  test(request: TestRequest, dice: string, en: string, fr: string): number {
    this.wait(8);
    return this.play('test.roll', { request, dice, purpose: this.say(en, fr) }).id;
  }

  /** A whole past session. `during` plays it, and gives its recap. */
  evening(daysAgo: number, title: string, during: () => string): void {
    this.goToEvening(daysAgo);
    const { id } = this.play('session.start', { title });
    const recap = during();
    this.wait(45);
    const present = this.play('session.get', { id })?.attendance.filter((one) => one.present) ?? [];
    const awards = present.map(
      (one) => ({ characterId: one.id, currency: 'experience', amount: 2 }) as const,
    );
    this.play('session.end', { awards, recap });
  }
}

/** Sum's six aptitudes, in the order of the sheet. */
export function aptitudes(...values: number[]): Record<string, number> {
  const ids = ['strength', 'agility', 'endurance', 'perception', 'empathy', 'reasoning'];
  return Object.fromEntries(ids.map((id, index) => [id, values[index] ?? 0]));
}

export function abilities(
  strength: number,
  dexterity: number,
  logic: number,
  willpower: number,
): Record<string, number> {
  return { strength, dexterity, logic, willpower };
}
