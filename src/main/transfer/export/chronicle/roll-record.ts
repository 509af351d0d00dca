import type { Blow } from '@shared/campaign/fights';
import type { Facts } from '@shared/journal/entry';
import type { Lang } from '@shared/language/lang';
import { wordOutcome } from '@shared/messages/rolls';
import { shareNames } from '@shared/rules/games';
import type { Outcome, Pool } from '@shared/rules/rolls';

/** A roll as figures, for a spreadsheet or a program. */
export interface RollRecord {
  kind: 'test' | 'pool' | 'dice' | 'initiative' | 'attack';
  who: string | null;
  what?: string;
  purpose?: string;
  opponent?: string;
  /** One list for each pool. It is empty when the player only announced their successes. */
  faces: number[][];
  /** The number rolled, the total, or the successes. */
  result?: number;
  /** A test's target, or the other side's successes. */
  against?: number;
  success?: boolean;
  damage?: number;
  realDice?: boolean;
}

type Figures = Omit<RollRecord, 'who'>;

function facesOf(...pools: (Pool | null)[]): number[][] {
  return pools.filter((pool) => pool !== null).map((pool) => pool.faces ?? []);
}

function figuresOf(outcome: Outcome): Figures {
  switch (outcome.kind) {
    case 'sigil':
    case 'sum': {
      const { faces, roll, target, success } = outcome;
      return { kind: 'test', faces: [faces], result: roll, against: target, success };
    }
    case 'pool': {
      const { pool, against, success } = outcome;
      const faces = facesOf(pool, against);
      return { kind: 'pool', faces, result: pool.successes, against: against?.successes, success };
    }
    case 'plain':
      return { kind: 'dice', faces: [outcome.faces], result: outcome.total };
  }
}

function blowFigures(blow: Blow, lang: Lang): Figures {
  const attack = { kind: 'attack', success: blow.hit, damage: blow.damage } as const;
  if (blow.game === 'sigil') {
    const { dice } = blow;
    return { ...attack, what: dice?.formula, faces: dice ? [dice.faces] : [], result: dice?.total };
  }
  return {
    ...attack,
    what: shareNames[blow.action === 'melee' ? 'technique' : 'precision'][lang],
    faces: facesOf(blow.attack, blow.defence, blow.violence),
    result: blow.attack.successes,
    against: blow.defence.successes,
  };
}

/** Undefined when no dice were involved. */
export function rollRecordOf(facts: Facts, lang: Lang): RollRecord | undefined {
  if (facts.about === 'roll' && facts.kind === 'rolled') {
    const { who, outcome, purpose, typed } = facts;
    const { what } = wordOutcome(outcome, lang);
    return { who, what, purpose: purpose?.[lang], ...figuresOf(outcome), realDice: typed };
  }
  if (facts.about === 'fight' && facts.kind === 'initiative') {
    const { faces, total } = facts.initiative;
    return { who: facts.who, kind: 'initiative', faces: [faces], result: total };
  }
  if (facts.about === 'fight' && facts.kind === 'blow') {
    return { who: facts.who, opponent: facts.target, ...blowFigures(facts.blow, lang) };
  }
  return undefined;
}
