import {
  dangers,
  stalemateFrom,
  thresholds,
  type Danger,
  type Forecast,
  type Tactics,
} from '@shared/campaign/forecast';
import { isFighting } from '../turn-order';
import { fastDie } from './fast-die';
import type { Position } from './position';
import { Rehearsal } from './rehearsal';

export interface Sampling {
  runs: number;
  seed: number;
  tactics: Tactics;
}

/** Work that pauses after each fight, so that whoever drives it can do something else, or give it up. */
export type Work<Value> = Generator<void, Value, void>;

type Chances = Pick<Forecast, 'loss' | 'draw' | 'someoneDown'>;

export function dangerOf({ loss, someoneDown }: Chances): Danger {
  const reaches = (danger: Danger): boolean =>
    danger === 'easy' ||
    loss >= thresholds[danger].loss ||
    someoneDown >= (thresholds[danger].someoneDown ?? Infinity);
  return dangers.findLast(reaches) ?? 'easy';
}

export function wordOf(chances: Chances): Forecast['word'] {
  const danger = dangerOf(chances);
  return chances.draw >= stalemateFrom && danger !== 'deadly' ? 'stalemate' : danger;
}

/** `counts` are fights, by round from the first. */
function roundAt(counts: number[], rank: number): number {
  let passed = 0;
  return counts.findIndex((count) => (passed += count) >= rank) + 1;
}

/** The same position and sampling always give the same figures. */
export function* forecast(position: Position, { runs, seed, tactics }: Sampling): Work<Forecast> {
  const rehearsal = new Rehearsal(position, tactics, fastDie(seed));
  const { field } = rehearsal;
  const party = field.fighters
    .filter(({ start }) => start.side === 'party' && isFighting(start))
    .map((who) => ({ who, falls: 0 }));
  const endings: Forecast['endings'] = [];
  const total = { win: 0, loss: 0, draw: 0, someoneDown: 0, rounds: 0 };

  for (let run = 0; run < runs; run++) {
    const rounds = rehearsal.play();
    const ending = field.foes.length === 0 ? 'win' : field.party.length === 0 ? 'loss' : 'draw';
    while (endings.length < rounds) endings.push({ win: 0, loss: 0, draw: 0 });
    const inThatRound = endings[rounds - 1];
    if (inThatRound) inThatRound[ending]++;
    total[ending]++;
    total.rounds += rounds;
    if (field.party.length < party.length) total.someoneDown++;
    for (const one of party) if (one.who.down) one.falls++;
    yield;
  }

  const sharesOf = (counted: Forecast['endings'][number]): typeof counted => ({
    win: counted.win / runs,
    loss: counted.loss / runs,
    draw: counted.draw / runs,
  });
  const chances = { ...sharesOf(total), someoneDown: total.someoneDown / runs };
  const counts = endings.map(({ win, loss, draw }) => win + loss + draw);
  return {
    runs,
    word: wordOf(chances),
    ...chances,
    // That of an even chance, which is the widest.
    margin: 0.98 / Math.sqrt(runs),
    rounds: total.rounds / runs,
    usualRounds: [roundAt(counts, runs * 0.1), roundAt(counts, runs * 0.9)],
    endings: endings.map(sharesOf),
    risks: party
      .map(({ who, falls }) => ({ name: who.start.name, chance: falls / runs }))
      .sort((a, b) => b.chance - a.chance),
  };
}
