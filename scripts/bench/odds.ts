import { defaultRules } from '@main/rules/defaults';
import { readRollLine } from '@main/rules/line/read-line';
import { lineOdds } from '@main/rules/line/run-line';
import { attackOdds } from '@main/rules/sum/exchange';
import { splitsKeeping } from '@main/rules/sum/split';
import type { Figure } from './report';
import { sample } from './timing';

const size = 14;
const limits = { size, caps: { technique: size, violence: size, precision: 0, defence: size } };

function ofLine(line: string): () => unknown {
  return () => lineOdds(readRollLine(line, defaultRules), defaultRules);
}

function ofEverySplit(): unknown {
  const attack = { action: 'melee', aim: 'none', note: '', margin: false } as const;
  return Array.from({ length: size + 1 }, (_, defence) =>
    splitsKeeping(defence, limits).map(({ technique, violence }) =>
      attackOdds({ ...attack, dice: technique, violence, fixed: [] }, 5),
    ),
  );
}

/** The rules keep no cache, so every run works it all out. */
export async function odds(): Promise<Figure[]> {
  const questions = {
    'odds of pool 20 vs 20': ofLine('pool 20 vs 20'),
    'odds of a 5-roll task': ofLine('sigil 65 adv task 200/5'),
    'odds of every split of 14 dice': ofEverySplit,
  };
  const figures: Figure[] = [];
  for (const [name, work] of Object.entries(questions)) {
    const samples = await sample(200, () => {
      const start = performance.now();
      work();
      return Promise.resolve(performance.now() - start);
    });
    figures.push({ name, unit: 'ms', samples, judged: 'median', limit: 2 });
  }
  return figures;
}
