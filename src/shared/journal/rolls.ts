import type { Label, Lang } from '../language/lang';
import { wordOutcome } from '../messages/rolls';
import type { Correction, Outcome } from '../rules/rolls';
import { joined, type Description } from './description';
import { describeOracle, describeTable, type OracleFacts, type TableFacts } from './random-tables';

export type RollFacts = { about: 'roll' } & (
  | {
      kind: 'rolled';
      who: string | null;
      outcome: Outcome;
      purpose: Label | null;
      /** Real dice. */
      typed: boolean;
      correction: Correction | null;
      /** Who spent a Bone on it. */
      boneFrom: string | null;
    }
  | {
      kind: 'opposed';
      who: [string | null, string | null];
      winner: 0 | 1 | null;
      /** It is one exchange of a joust, which it does not decide. */
      joust?: boolean;
    }
  | TableFacts
  | OracleFacts
);

const en = {
  reroll: 'reroll',
  swap: 'dice swapped',
  overrule: 'overruled by the GM',
  bone: (who: string) => `a Bone from ${who}`,
  sides: ['Side 1', 'Side 2'],
  test: { beats: ' wins against ', nobody: 'Nobody wins the opposed test', name: 'Opposed test' },
  joust: { beats: ' takes an exchange from ', nobody: 'Nobody takes the exchange', name: 'Verbal joust' },
};

const fr: typeof en = {
  reroll: 'relance',
  swap: 'dés inversés',
  overrule: 'tranché par le MJ',
  bone: (who) => `un os dépensé par ${who}`,
  sides: ['Camp 1', 'Camp 2'],
  test: { beats: ' l’emporte sur ', nobody: 'Personne ne remporte le test opposé', name: 'Test opposé' },
  joust: {
    beats: ' remporte un échange contre ',
    nobody: 'Personne ne remporte l’échange',
    name: 'Joute verbale',
  },
};

export function describeRoll(facts: RollFacts, lang: Lang): Description {
  if (facts.kind === 'table') return describeTable(facts);
  if (facts.kind === 'oracle') return describeOracle(facts, lang);
  const t = { en, fr }[lang];
  if (facts.kind === 'opposed') {
    const { beats, nobody, name } = facts.joust ? t.joust : t.test;
    if (facts.winner === null) return { style: 'event', title: [nobody] };
    const side = (index: number): { name: string } => ({ name: facts.who[index] ?? t.sides[index] ?? '' });
    return {
      style: 'event',
      title: [side(facts.winner), beats, side(1 - facts.winner)],
      detail: name,
    };
  }
  const { who, outcome, purpose, correction, boneFrom } = facts;
  const { what, figure, verdict, working } = wordOutcome(outcome, lang);
  const announced = joined([what, purpose?.[lang]]);
  return {
    style: 'event',
    title: who ? [{ name: who }, ` · ${announced}`] : [announced],
    figure,
    verdict,
    tone: outcome.kind === 'plain' ? undefined : outcome.success ? 'good' : 'bad',
    detail: joined([working, correction && t[correction], boneFrom && t.bone(boneFrom)]),
  };
}
