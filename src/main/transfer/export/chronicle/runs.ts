import type { Span } from '@shared/journal/description';
import type { Facts } from '@shared/journal/entry';
import { amountOf } from '@shared/journal/worlds';
import { formatList, numeral } from '@shared/language/format';
import type { Moment } from './blocks';
import type { Chronicle } from './outline';

export interface Told {
  facts: Facts;
  moment: Moment;
}

/** What neighbours must share to be told in one line. Nothing that has a working or a mark of its own is. */
function kinOf({ facts, moment }: Told): string | null {
  if (moment.starred || moment.secret || moment.description.detail) return null;
  if (facts.kind === 'initiative') return facts.kind;
  return facts.kind === 'award' && facts.amount > 0 ? `${facts.amount} ${facts.currency}` : null;
}

/** Someone who was given the same award twice has two lines. */
function isIn(run: Facts[], { facts }: Told): boolean {
  return facts.kind === 'award' && run.some((one) => one.kind === 'award' && one.who === facts.who);
}

function titleOf({ t, lang }: Chronicle, run: Facts[]): Span[] {
  const awards = run.filter((facts) => facts.kind === 'award');
  if (awards[0]) {
    const { currency, amount } = awards[0];
    const name = formatList(
      awards.map(({ who }) => who),
      lang,
    );
    return [{ name }, t.eachGains(amountOf[lang][currency](amount))];
  }
  return run
    .filter((facts) => facts.kind === 'initiative')
    .sort((a, b) => b.initiative.total - a.initiative.total)
    .flatMap(({ who, initiative }, index) => [
      index === 0 ? t.initiative + t.colon : ', ',
      { name: who },
      ` (${numeral(initiative.total)})`,
    ]);
}

/** For a reader, a fight's initiative is one line, and so is an award that several were given. */
export function gathered(chronicle: Chronicle, told: Told[]): Moment[] {
  let run: Facts[] = [];
  return told.flatMap((one, index): Moment[] => {
    const next = told[index + 1];
    run.push(one.facts);
    if (next && kinOf(one) && kinOf(one) === kinOf(next) && !isIn(run, next)) return [];
    const whole = run;
    run = [];
    if (whole.length === 1) return [one.moment];
    return [
      { ...one.moment, roll: undefined, description: { style: 'event', title: titleOf(chronicle, whole) } },
    ];
  });
}
