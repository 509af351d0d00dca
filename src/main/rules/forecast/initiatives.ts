import { rollEach } from '../dice/dice';
import { tracksOf, withHealthChange } from '../health';
import { initiativeDice, keptFace, rollInitiative, standingOf } from '../initiative';
import { byStanding } from '../turn-order';
import type { Field, Fighter, Form } from './field';
import { memo } from './memo';

/** Rolls for some fighters, and gives them their places among the `placed`, who keep their order. */
export type Ranking = (rolling: Fighter[], placed: Fighter[]) => Fighter[];

export function ranking({ rules, die }: Field): Ranking {
  const rollsOf = memo((form: Form) => {
    const sides = Array<number>(initiativeDice(form.sheet)).fill(10);
    const [track] = tracksOf(form.sheet, rules);
    const standingAt = memo((health: number) => {
      const sheet = track ? withHealthChange(form.sheet, track, health - track.current) : form.sheet;
      return memo((weapon: string | null | undefined) =>
        memo((face: number) => {
          const faces = sides.map(() => face);
          return standingOf(sheet, rollInitiative({ ...form, sheet }, weapon, faces, rules));
        }),
      );
    });
    return { sides, standingAt };
  });

  return (rolling, placed) => {
    for (const who of rolling) {
      const { sides, standingAt } = rollsOf(who.form);
      who.standing = standingAt(who.health)(who.declaration?.weapon)(keptFace(rollEach(sides, die)));
    }
    const rolled = rolling.toSorted((a, b) => byStanding(a.standing, b.standing));
    const order: Fighter[] = [];
    let next = 0;
    for (const who of placed) {
      for (let faster; (faster = rolled[next]) && byStanding(faster.standing, who.standing) < 0; next++)
        order.push(faster);
      order.push(who);
    }
    return order.concat(rolled.slice(next));
  };
}
